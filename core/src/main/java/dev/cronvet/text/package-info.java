/** Files as text, and positions in them. */
@NullMarked
package dev.cronvet.text;

import org.jspecify.annotations.NullMarked;

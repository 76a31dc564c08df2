/** Says in plain English or Japanese when a schedule runs. */
@NullMarked
package dev.cronvet.words;

import org.jspecify.annotations.NullMarked;

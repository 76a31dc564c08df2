/** Files and values that are filled in before a scheduler sees them. */
@NullMarked
package dev.cronvet.scanners.template;

import org.jspecify.annotations.NullMarked;

/** Writes run times in any dialect, and proves each expression by reading it back. */
@NullMarked
package dev.cronvet.convert;

import org.jspecify.annotations.NullMarked;

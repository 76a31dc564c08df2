/** Findings as compiler diagnostics. */
@NullMarked
package dev.cronvet.errorprone;

import org.jspecify.annotations.NullMarked;

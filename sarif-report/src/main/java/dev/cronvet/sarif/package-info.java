/** Findings as SARIF 2.1.0, in the shape that GitHub code scanning reads. */
@NullMarked
package dev.cronvet.sarif;

import org.jspecify.annotations.NullMarked;

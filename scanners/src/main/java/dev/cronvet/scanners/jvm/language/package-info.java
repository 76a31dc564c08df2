/** The Java and Kotlin front ends, and the look-up of constants across files. */
@NullMarked
package dev.cronvet.scanners.jvm.language;

import org.jspecify.annotations.NullMarked;

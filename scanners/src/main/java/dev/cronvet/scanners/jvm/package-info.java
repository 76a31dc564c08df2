/**
 * The scanners of Java, Kotlin and their XML, which hand what they read to each framework's
 * package.
 */
@NullMarked
package dev.cronvet.scanners.jvm;

import org.jspecify.annotations.NullMarked;

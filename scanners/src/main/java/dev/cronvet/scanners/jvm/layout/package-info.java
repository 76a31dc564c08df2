/** How Maven and Gradle projects are laid out: modules, source sets and dependencies. */
@NullMarked
package dev.cronvet.scanners.jvm.layout;

import org.jspecify.annotations.NullMarked;

/** Property files, their profiles, and the placeholders that they fill. */
@NullMarked
package dev.cronvet.scanners.jvm.config;

import org.jspecify.annotations.NullMarked;

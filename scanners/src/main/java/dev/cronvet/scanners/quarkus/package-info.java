/** Quarkus's {@code @Scheduled} as jobs. */
@NullMarked
package dev.cronvet.scanners.quarkus;

import org.jspecify.annotations.NullMarked;

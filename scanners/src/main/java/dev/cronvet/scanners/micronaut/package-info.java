/** Micronaut's {@code @Scheduled} as jobs. */
@NullMarked
package dev.cronvet.scanners.micronaut;

import org.jspecify.annotations.NullMarked;

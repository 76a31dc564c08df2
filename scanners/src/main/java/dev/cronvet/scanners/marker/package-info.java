/** Schedules in any language, pointed out by a comment that names their dialect. */
@NullMarked
package dev.cronvet.scanners.marker;

import org.jspecify.annotations.NullMarked;

/** Reads the schedules in launchd's property lists. */
@NullMarked
package dev.cronvet.scanners.launchd;

import org.jspecify.annotations.NullMarked;

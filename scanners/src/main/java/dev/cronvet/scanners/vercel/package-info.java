/** Finds Vercel's crons and schedules, and the routes that they call. */
@NullMarked
package dev.cronvet.scanners.vercel;

import org.jspecify.annotations.NullMarked;

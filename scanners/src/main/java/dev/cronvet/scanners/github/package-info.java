/** Finds the schedules of GitHub workflows. */
@NullMarked
package dev.cronvet.scanners.github;

import org.jspecify.annotations.NullMarked;

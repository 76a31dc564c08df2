/** Quartz's calls and XML as jobs. */
@NullMarked
package dev.cronvet.scanners.quartz;

import org.jspecify.annotations.NullMarked;

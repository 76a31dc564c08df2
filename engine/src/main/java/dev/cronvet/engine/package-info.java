/** One run, from paths to a report. The command line and the Maven plugin call only this. */
@NullMarked
package dev.cronvet.engine;

import org.jspecify.annotations.NullMarked;

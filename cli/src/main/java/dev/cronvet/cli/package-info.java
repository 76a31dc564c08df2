/** The command line: arguments in, output and an exit code out. */
@NullMarked
package dev.cronvet.cli;

import org.jspecify.annotations.NullMarked;

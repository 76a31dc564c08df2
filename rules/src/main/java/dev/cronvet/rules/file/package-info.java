/** Rules about a file that cannot be read, or whose keys are wrong. */
@NullMarked
package dev.cronvet.rules.file;

import org.jspecify.annotations.NullMarked;

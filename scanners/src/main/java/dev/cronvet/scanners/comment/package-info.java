/** The comments that stand beside a schedule. */
@NullMarked
package dev.cronvet.scanners.comment;

import org.jspecify.annotations.NullMarked;

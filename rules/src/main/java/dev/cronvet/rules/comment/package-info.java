/** Reads the comment beside a schedule into claims, and tests each against the schedule. */
@NullMarked
package dev.cronvet.rules.comment;

import org.jspecify.annotations.NullMarked;

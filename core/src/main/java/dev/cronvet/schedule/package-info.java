/** Reads an expression as its own scheduler does, and works out when it runs. */
@NullMarked
package dev.cronvet.schedule;

import org.jspecify.annotations.NullMarked;

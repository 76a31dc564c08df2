/** Rules about whether a run reaches the code that it is meant for. */
@NullMarked
package dev.cronvet.rules.handler;

import org.jspecify.annotations.NullMarked;

/** Rules about runs that collide. */
@NullMarked
package dev.cronvet.rules.overlap;

import org.jspecify.annotations.NullMarked;

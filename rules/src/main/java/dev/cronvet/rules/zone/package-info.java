/** Rules about time zones and clock changes. */
@NullMarked
package dev.cronvet.rules.zone;

import org.jspecify.annotations.NullMarked;

/** Rules about how a Spring application declares its schedules. */
@NullMarked
package dev.cronvet.rules.spring;

import org.jspecify.annotations.NullMarked;

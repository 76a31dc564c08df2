/** Rules about a crontab's commands, settings and bytes. */
@NullMarked
package dev.cronvet.rules.crontab;

import org.jspecify.annotations.NullMarked;

/** What a scanner sees in a crontab, and how each cron treats such a file. */
@NullMarked
package dev.cronvet.facts.crontab;

import org.jspecify.annotations.NullMarked;

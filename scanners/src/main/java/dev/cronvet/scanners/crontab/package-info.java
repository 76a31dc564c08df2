/** Finds crontabs, works out which cron reads them, and reads their lines. */
@NullMarked
package dev.cronvet.scanners.crontab;

import org.jspecify.annotations.NullMarked;

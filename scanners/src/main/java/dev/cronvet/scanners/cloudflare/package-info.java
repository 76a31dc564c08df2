/** Finds the Cron Triggers of Cloudflare Workers, and their handlers. */
@NullMarked
package dev.cronvet.scanners.cloudflare;

import org.jspecify.annotations.NullMarked;

/** What only Cloudflare Workers have. */
@NullMarked
package dev.cronvet.facts.cloudflare;

import org.jspecify.annotations.NullMarked;

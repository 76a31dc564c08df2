/** What only Vercel projects have. */
@NullMarked
package dev.cronvet.facts.vercel;

import org.jspecify.annotations.NullMarked;

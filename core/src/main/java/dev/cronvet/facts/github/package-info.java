/** What only GitHub workflows have. */
@NullMarked
package dev.cronvet.facts.github;

import org.jspecify.annotations.NullMarked;

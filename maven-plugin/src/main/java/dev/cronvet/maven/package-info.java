/** The Maven goal {@code cronvet:check}. */
@NullMarked
package dev.cronvet.maven;

import org.jspecify.annotations.NullMarked;

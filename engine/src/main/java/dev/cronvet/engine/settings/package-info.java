/** What `cronvet.toml` says. */
@NullMarked
package dev.cronvet.engine.settings;

import org.jspecify.annotations.NullMarked;

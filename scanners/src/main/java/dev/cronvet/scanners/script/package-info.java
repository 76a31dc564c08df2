/** JavaScript and TypeScript as tokens. */
@NullMarked
package dev.cronvet.scanners.script;

import org.jspecify.annotations.NullMarked;

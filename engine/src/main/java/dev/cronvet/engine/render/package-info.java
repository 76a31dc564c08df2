/** A report as text, JSON, SARIF, GitHub annotations, Markdown or a diff. */
@NullMarked
package dev.cronvet.engine.render;

import org.jspecify.annotations.NullMarked;

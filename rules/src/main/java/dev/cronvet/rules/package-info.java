/** Documents to findings: the analyzer, the catalogue, and the kinds of rule. */
@NullMarked
package dev.cronvet.rules;

import org.jspecify.annotations.NullMarked;

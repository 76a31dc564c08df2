/** Rules about one expression: whether it is accepted, and whether it runs as it reads. */
@NullMarked
package dev.cronvet.rules.expression;

import org.jspecify.annotations.NullMarked;

/** Rules about what a hosting plan allows. */
@NullMarked
package dev.cronvet.rules.quota;

import org.jspecify.annotations.NullMarked;

/** Times cronvet beside its peers, on inputs of its own making. */
@NullMarked
package dev.cronvet.benchmark;

import org.jspecify.annotations.NullMarked;

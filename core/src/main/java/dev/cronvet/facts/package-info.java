/** The facts that several platforms share. Those of one platform are in a package below. */
@NullMarked
package dev.cronvet.facts;

import org.jspecify.annotations.NullMarked;

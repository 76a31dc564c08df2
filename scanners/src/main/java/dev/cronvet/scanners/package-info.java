/** Files to documents. Each platform is one package below this one. */
@NullMarked
package dev.cronvet.scanners;

import org.jspecify.annotations.NullMarked;

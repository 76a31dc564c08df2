/** The timer triggers of Azure Functions. */
@NullMarked
package dev.cronvet.scanners.azure;

import org.jspecify.annotations.NullMarked;

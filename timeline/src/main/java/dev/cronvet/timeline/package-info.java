/** Jobs to runs: windows, business days, clock jumps and the HTML page. */
@NullMarked
package dev.cronvet.timeline;

import org.jspecify.annotations.NullMarked;

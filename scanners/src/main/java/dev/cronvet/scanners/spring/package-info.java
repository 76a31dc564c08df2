/** Spring's annotations, calls and XML as jobs. */
@NullMarked
package dev.cronvet.scanners.spring;

import org.jspecify.annotations.NullMarked;

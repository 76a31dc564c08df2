/** Annotations and calls as every JVM front end describes them. Nothing here loads a parser. */
@NullMarked
package dev.cronvet.scanners.jvm.code;

import org.jspecify.annotations.NullMarked;

/** What only Spring's scheduler cares about. */
@NullMarked
package dev.cronvet.facts.spring;

import org.jspecify.annotations.NullMarked;

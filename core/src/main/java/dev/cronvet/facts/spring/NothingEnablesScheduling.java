package dev.cronvet.facts.spring;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a document: it is part of an application in which neither the code nor a dependency can switch
 * on {@code @Scheduled}.
 *
 * @param application its {@code @SpringBootApplication}
 */
public record NothingEnablesScheduling(Place application) implements Fact {}

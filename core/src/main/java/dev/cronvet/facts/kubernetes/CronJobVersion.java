package dev.cronvet.facts.kubernetes;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;

/** Of a document: the {@code apiVersion} of a CronJob, where no template chooses it. */
public record CronJobVersion(Literal version) implements Fact {}

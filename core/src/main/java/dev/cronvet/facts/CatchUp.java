package dev.cronvet.facts;

import dev.cronvet.model.Fact;

/** Of a job: a sentence on its own missed runs, in place of the platform's. */
public record CatchUp(String sentence) implements Fact {}

package dev.cronvet.facts;

import dev.cronvet.model.Fact;

/** Of a job: what it runs tests the date itself, so it may act less often than it starts. */
public record DateTest() implements Fact {}

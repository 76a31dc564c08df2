package dev.cronvet.facts;

import dev.cronvet.model.Fact;

/** Of a job: its schedule opens or closes a period and starts no work, so density is no fault. */
public record TimeWindow() implements Fact {}

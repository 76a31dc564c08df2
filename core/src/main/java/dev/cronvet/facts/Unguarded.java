package dev.cronvet.facts;

import dev.cronvet.model.Fact;

/**
 * Of a job: a run can start on top of the previous one, and the platform offers a guard.
 *
 * @param remedy such as "set `concurrencyPolicy: Forbid`"
 */
public record Unguarded(String remedy) implements Fact {}

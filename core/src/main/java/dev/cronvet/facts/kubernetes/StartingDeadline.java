package dev.cronvet.facts.kubernetes;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/** Of a job: how late a CronJob's run may start. */
public record StartingDeadline(Place place, long seconds) implements Fact {}

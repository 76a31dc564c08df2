package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/** Of a crontab: its last line is an entry or a setting, and no line feed follows it. */
public record UnendedLine(Place end) implements Fact {}

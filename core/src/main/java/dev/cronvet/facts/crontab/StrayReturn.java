package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a crontab: the first carriage return that ends a command or, failing that, a blank line.
 * Elsewhere one does no harm.
 */
public record StrayReturn(Place place, boolean endsCommand) implements Fact {}

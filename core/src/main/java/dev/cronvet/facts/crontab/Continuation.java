package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;
import java.util.List;

/**
 * Of a crontab: a line is wrapped with backslashes.
 *
 * @param breaks each backslash, through the line end and the next line's indent
 */
public record Continuation(List<Place> breaks) implements Fact {}

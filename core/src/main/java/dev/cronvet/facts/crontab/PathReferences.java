package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;
import java.util.List;

/** Of a crontab: the variables, such as {@code $HOME}, that one {@code PATH} setting refers to. */
public record PathReferences(List<Place> variables) implements Fact {}

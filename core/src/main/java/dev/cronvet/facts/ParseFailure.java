package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.model.Fix;
import dev.cronvet.text.Place;
import org.jspecify.annotations.Nullable;

/**
 * Of a document: it plainly holds a schedule, and cannot be read.
 *
 * @param cause in our own words, such as "an unquoted value that starts with `*` is a YAML alias"
 * @param remedy the way out, or empty
 * @param ofMarker whether the fault is in one marker comment, and the rest of the file is sound
 */
public record ParseFailure(
    Place place, String cause, String remedy, @Nullable Fix fix, boolean ofMarker) implements Fact {
  public ParseFailure(Place place, String cause) {
    this(place, cause, "");
  }

  public ParseFailure(Place place, String cause, String remedy) {
    this(place, cause, remedy, null);
  }

  public ParseFailure(Place place, String cause, String remedy, @Nullable Fix fix) {
    this(place, cause, remedy, fix, false);
  }
}

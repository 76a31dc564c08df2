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
 */
public record ParseFailure(Place place, String cause, String remedy, @Nullable Fix fix)
    implements Fact {
  public ParseFailure(Place place, String cause) {
    this(place, cause, "", null);
  }
}

package dev.cronvet.facts;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;
import org.jspecify.annotations.Nullable;

/**
 * Of a job: the key in which its platform takes a zone.
 *
 * @param insertion where {@code before + zone + after} adds that key, or null if none can be added
 */
public record ZoneKey(String name, @Nullable Place insertion, String before, String after)
    implements Fact {
  public ZoneKey(String name) {
    this(name, null, "", "");
  }
}

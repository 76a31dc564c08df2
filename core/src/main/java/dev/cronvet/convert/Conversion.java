package dev.cronvet.convert;

import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Reading;
import java.util.List;

/** An expression carried into another dialect, or the reasons why it cannot be. */
public sealed interface Conversion {
  /**
   * The other dialect reads {@code expression} as exactly the same local times.
   *
   * @param remarks clauses on what still differs, such as the handling of clock changes
   */
  record Exact(String expression, List<String> remarks) implements Conversion {}

  /**
   * No expression of the other dialect has the same run times.
   *
   * @param reasons at least one clause on what cannot be kept
   */
  record Impossible(List<String> reasons) implements Conversion {}

  static Conversion of(Reading from, Dialect to) {
    return new Converter(from, to).convert();
  }
}

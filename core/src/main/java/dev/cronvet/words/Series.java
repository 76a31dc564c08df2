package dev.cronvet.words;

import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Shortens a field's values into the entries of a list, in any language. */
final class Series {
  private static final int LONGEST_IN_FULL = 5;
  private static final String ELLIPSIS = "…";

  private Series() {}

  /** Three or more neighbours become a range, and a long steady series loses its middle. */
  static List<String> of(Values values, String through, IntFunction<String> name) {
    if (isElided(values)) {
      return List.of(
          name.apply(values.first()),
          name.apply(values.first() + values.stride()),
          ELLIPSIS,
          name.apply(values.last()));
    }
    List<String> entries = new ArrayList<>();
    for (Values.Run run : values.field() == Field.WEEKDAY ? week(values) : values.runs()) {
      IntFunction<String> named =
          values.field() == Field.WEEKDAY ? day -> name.apply(day % 7) : name;
      if (run.size() > 2) {
        entries.add(named.apply(run.first()) + through + named.apply(run.last()));
        continue;
      }
      for (int value = run.first(); value <= run.last(); value++) {
        entries.add(named.apply(value));
      }
    }
    return entries;
  }

  static boolean isElided(Values values) {
    return values.stride() > 1 && values.size() > LONGEST_IN_FULL;
  }

  /** Joins Saturday to a Sunday that follows it, by counting on from 7. */
  private static List<Values.Run> week(Values days) {
    List<Values.Run> runs = new ArrayList<>(days.runs());
    if (days.has(0) && days.has(6) && !days.isFull()) {
      Values.Run start = runs.remove(0);
      runs.add(new Values.Run(runs.remove(runs.size() - 1).first(), start.last() + 7));
    }
    return runs;
  }
}

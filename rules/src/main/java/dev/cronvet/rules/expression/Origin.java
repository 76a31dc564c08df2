package dev.cronvet.rules.expression;

import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Dialects;
import dev.cronvet.schedule.Reading;
import dev.cronvet.schedule.RunKey;
import dev.cronvet.schedule.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How the scheduler that an expression was written for reads it.
 *
 * @param certain false if it could as well have been meant in another way
 */
record Origin(Reading reading, boolean certain) {
  /** Tries the schedulers whose expressions people most often paste elsewhere. */
  static Optional<Origin> of(String text, Dialect refusedBy) {
    boolean questionMark = text.contains("?");
    List<Dialect> candidates =
        new ArrayList<>(
            List.of(
                Dialects.vixie(),
                questionMark ? Dialects.quartz() : Dialects.spring(),
                questionMark ? Dialects.spring() : Dialects.quartz(),
                Dialects.kubernetes(),
                Dialects.byId("eventbridge").orElseThrow(),
                Dialects.supercronic(),
                Dialects.systemd()));
    candidates.removeIf(dialect -> dialect.id().equals(refusedBy.id()));
    List<Reading> readings = new ArrayList<>();
    for (Dialect dialect : candidates) {
      Reading reading = dialect.read(text);
      if (reading.problems().isEmpty()) {
        readings.add(reading);
      }
    }
    return readings.isEmpty()
        ? Optional.empty()
        : Optional.of(new Origin(readings.get(0), agree(readings)));
  }

  /** Supercronic's reading of six fields is too rare to cast doubt on a `?` in the sixth. */
  private static boolean agree(List<Reading> readings) {
    Optional<RunKey> first = readings.get(0).schedule().map(Schedule::key);
    for (Reading other : readings) {
      boolean farFetched =
          other.dialect().equals(Dialects.supercronic()) && other.text().contains("?");
      if (!farFetched && !other.schedule().map(Schedule::key).equals(first)) {
        return false;
      }
    }
    return true;
  }
}

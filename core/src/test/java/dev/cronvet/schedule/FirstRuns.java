package dev.cronvet.schedule;

import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;

/** Collects a schedule's first runs for comparison. */
final class FirstRuns {
  private FirstRuns() {}

  static List<Instant> of(Schedule schedule, Instant from, ZoneId zone, int count) {
    List<Instant> first = new ArrayList<>();
    PrimitiveIterator.OfLong runs = schedule.runs(from, zone);
    while (first.size() < count && runs.hasNext()) {
      first.add(Instant.ofEpochSecond(runs.nextLong()));
    }
    return first;
  }
}

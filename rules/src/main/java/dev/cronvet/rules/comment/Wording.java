package dev.cronvet.rules.comment;

import dev.cronvet.schedule.Values;
import dev.cronvet.text.Counts;
import dev.cronvet.words.English;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** What a schedule does, in the terms of the claim that it contradicts. */
final class Wording {
  private static final int LONGEST_LIST = 6;

  private Wording() {}

  static String clock(int minute) {
    return LocalTime.MIDNIGHT.plusMinutes(minute).toString();
  }

  /** What {@code minute} is on another clock, which may differ between winter and summer. */
  static String converted(int minute, Set<Integer> shifts) {
    StringJoiner readings = new StringJoiner(" or ");
    for (int shift : shifts) {
      readings.add(clock(minute + shift));
    }
    return readings.toString();
  }

  static String zone(ZoneId zone) {
    if (zone.normalized() instanceof ZoneOffset offset) {
      return offset.equals(ZoneOffset.UTC) ? "UTC" : "at UTC" + offset;
    }
    return "in " + zone.getId();
  }

  static String times(int[] minutes) {
    if (minutes.length > LONGEST_LIST) {
      return "at "
          + minutes.length
          + " other times from "
          + clock(minutes[0])
          + " to "
          + clock(minutes[minutes.length - 1]);
    }
    return "at " + English.list(Arrays.stream(minutes).mapToObj(Wording::clock).toList());
  }

  static String days(ChronoField unit, long bits) {
    Values days = new Claim.Days(unit, bits).values(0);
    if (days.isFull()) {
      return "every day";
    }
    if (unit == ChronoField.DAY_OF_WEEK) {
      return "on " + English.values(days);
    }
    return "on "
        + (days.runs().size() > LONGEST_LIST
            ? days.size() + " days"
            : "the " + English.values(days))
        + " of the month";
  }

  static String every(Duration period) {
    String gap = English.duration(period);
    return "every " + (gap.startsWith("1 ") ? gap.substring(2) : gap);
  }

  static String rhythm(Rhythm rhythm) {
    Optional<Long> steady = rhythm.steadyGap();
    if (steady.isPresent() && steady.get() < Claim.WEEK) {
      return every(Duration.ofSeconds(steady.get()));
    }
    String daily = times(rhythm.runsPerActiveDay()) + " a day";
    if (rhythm.activeDaysPer(Claim.DAY) > 0.999) {
      return daily;
    }
    String[] periods = {"week", "month", "year"};
    int[] lengths = {Claim.WEEK, Claim.MONTH, 12 * Claim.MONTH};
    int period = 0;
    while (period < periods.length - 1 && !isWhole(rhythm.activeDaysPer(lengths[period]))) {
      period++;
    }
    double days = Math.max(1, rhythm.activeDaysPer(lengths[period]));
    String often =
        rhythm.runsPerActiveDay() < 1.5
            ? times(days)
            : daily + ", on " + Counts.of(Math.round(days), "day");
    return often + " a " + periods[period];
  }

  private static String times(double mean) {
    long count = Math.round(mean);
    return count == 1 ? "once" : count == 2 ? "twice" : Counts.of(count, "time");
  }

  private static boolean isWhole(double days) {
    return days > 0.9 && Math.abs(days - Math.rint(days)) < 0.01 * Math.min(days, 5);
  }
}

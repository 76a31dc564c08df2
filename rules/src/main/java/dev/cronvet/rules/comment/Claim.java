package dev.cronvet.rules.comment;

import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Values;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Something that a comment says about when a job runs. */
sealed interface Claim {
  int MINUTES_PER_DAY = 1440;
  int MINUTE = 60;
  int HOUR = 3600;
  int DAY = 86_400;
  int WEEK = 604_800;
  int MONTH = 2_629_800;

  /**
   * A time of day.
   *
   * @param minute since midnight
   * @param eitherHalf whether twelve hours later is as fair a reading
   * @param hourOnly whether the minutes were left out, as in "at 3am"
   * @param zones those that its zone's name can mean: none if it is unknown, null if none is named
   */
  record Time(int minute, boolean eitherHalf, boolean hourOnly, @Nullable List<ZoneId> zones)
      implements Claim {
    Time in(List<ZoneId> named) {
      return new Time(minute, eitherHalf, hourOnly, named);
    }

    /** With no slack for the rest of the hour. */
    Time exactly() {
      return new Time(minute, false, false, zones);
    }

    List<ZoneId> knownZones() {
      return zones == null ? List.of() : zones;
    }

    boolean hasKnownZone() {
      return !knownZones().isEmpty();
    }

    /** Whether a run at {@code runMinute}, on the same clock, is at this time. */
    boolean covers(int runMinute, boolean rough) {
      // Jobs are nudged off the hour all the time, and nobody means the comment to follow.
      int nudge = minute % 60 == 0 ? 5 : 1;
      int early = rough ? 60 : hourOnly ? 15 : nudge;
      int late = rough ? 60 : hourOnly ? 59 : nudge;
      int cycle = eitherHalf ? MINUTES_PER_DAY / 2 : MINUTES_PER_DAY;
      return Math.floorMod(runMinute - minute + early, cycle) <= early + late;
    }
  }

  /**
   * So many runs in each period.
   *
   * @param everyDay whether it says that no day is left out, which "once a day" does not
   */
  record Frequency(int times, long seconds, boolean everyDay) implements Claim {
    double gap() {
      return (double) seconds / times;
    }
  }

  /** Days of the week as bits 1 (Monday) to 7, or days of the month as bits 1 to 31. */
  record Days(ChronoField field, long bits) implements Claim {
    /** As a schedule's field holds them, with weekdays moved {@code later} days on. */
    Values values(int later) {
      IntStream days = BitSet.valueOf(new long[] {bits}).stream();
      return field == ChronoField.DAY_OF_WEEK
          ? Values.of(Field.WEEKDAY, days.map(day -> Math.floorMod(day + later, 7)).toArray())
          : Values.of(Field.DAY, days.toArray());
    }
  }
}

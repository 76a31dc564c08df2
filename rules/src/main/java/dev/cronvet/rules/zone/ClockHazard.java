package dev.cronvet.rules.zone;

import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Item;
import dev.cronvet.schedule.RepeatedTime;
import dev.cronvet.schedule.Schedule;
import dev.cronvet.schedule.SkippedTime;
import dev.cronvet.schedule.Values;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A run that the job's scheduler loses or doubles at a clock change. */
record ClockHazard(ZoneOffsetTransition change, LocalDateTime run) {
  private static final Duration YEAR = Duration.ofDays(366);
  private static final int MOST_FIXED_HOURS = 4;

  /** The first loss and the first doubling within a year, in order of time. */
  static List<ClockHazard> ahead(Schedule schedule, ZoneId zone, Instant now) {
    List<ClockHazard> hazards = new ArrayList<>();
    ZoneOffsetTransition change = zone.getRules().nextTransition(now);
    for (;
        change != null && change.getInstant().isBefore(now.plus(YEAR));
        change = zone.getRules().nextTransition(change.getInstant())) {
      boolean harmful =
          change.isGap()
              ? schedule.onSkippedTime() == SkippedTime.LOST
              : schedule.onRepeatedTime() == RepeatedTime.BOTH;
      boolean newKind =
          hazards.isEmpty() || (hazards.size() == 1 && hazards.get(0).isLoss() != change.isGap());
      if (harmful && newKind && isFixedTime(schedule)) {
        at(change, schedule).ifPresent(hazards::add);
      }
    }
    return hazards;
  }

  /** A job at intervals loses or gains a beat along with the night itself, which is no fault. */
  static boolean isFixedTime(Schedule schedule) {
    Values hours = Values.of(schedule, Field.HOUR);
    boolean stepped =
        schedule
            .written(Field.HOUR)
            .filter(written -> written.items().stream().anyMatch(Item::hasStep))
            .isPresent();
    boolean series =
        hours.size() > 1
            && (stepped
                || hours.size() > MOST_FIXED_HOURS
                || (hours.size() > 2 && hours.stride() > 0));
    Values minutes = Values.of(schedule, Field.MINUTE);
    return schedule.isExact()
        && !series
        && schedule.runsPerDay() <= 2 * hours.size()
        && !minutes.isEven();
  }

  private static Optional<ClockHazard> at(ZoneOffsetTransition change, Schedule schedule) {
    Values hours = Values.of(schedule, Field.HOUR);
    Values minutes = Values.of(schedule, Field.MINUTE);
    for (LocalDateTime time = start(change);
        time.isBefore(end(change));
        time = time.plusMinutes(1)) {
      if (hours.has(time.getHour())
          && minutes.has(time.getMinute())
          && schedule.firesOn(time.toLocalDate())) {
        return Optional.of(new ClockHazard(change, time));
      }
    }
    return Optional.empty();
  }

  boolean isLoss() {
    return change.isGap();
  }

  /** The local times that are skipped or repeated, such as "02:00-02:59". */
  String window() {
    return start(change).toLocalTime() + "-" + end(change).minusMinutes(1).toLocalTime();
  }

  private static LocalDateTime start(ZoneOffsetTransition change) {
    return change.isGap() ? change.getDateTimeBefore() : change.getDateTimeAfter();
  }

  private static LocalDateTime end(ZoneOffsetTransition change) {
    return change.isGap() ? change.getDateTimeAfter() : change.getDateTimeBefore();
  }
}

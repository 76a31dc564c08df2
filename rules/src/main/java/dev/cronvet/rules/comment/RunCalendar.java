package dev.cronvet.rules.comment;

import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Schedule;
import dev.cronvet.schedule.Values;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs of one or more schedules together, on their own clock, over two whole years. */
final class RunCalendar {
  /** Two years hold a gap of every schedule that runs at least yearly. */
  private static final int DAYS = 731;

  private final LocalDate firstDay;
  private final List<Schedule> schedules;
  private final List<BitSet> days = new ArrayList<>();
  private final BitSet minutes = new BitSet();
  private @Nullable Rhythm rhythm;

  RunCalendar(List<Schedule> schedules, int year) {
    this.firstDay = LocalDate.of(year, 1, 1);
    this.schedules = schedules;
    for (Schedule schedule : schedules) {
      BitSet fires = new BitSet(DAYS);
      for (int first = 0, months = 0; first < DAYS; months++) {
        LocalDate month = firstDay.plusMonths(months);
        for (long left = schedule.daysInMonthOf(month); left != 0; left &= left - 1) {
          fires.set(first + Long.numberOfTrailingZeros(left) - 1);
        }
        first += month.lengthOfMonth();
      }
      fires.clear(DAYS, Math.max(DAYS, fires.length()));
      days.add(fires);
      minutes.or(minutesOf(schedule));
    }
  }

  static BitSet minutesOf(Schedule schedule) {
    BitSet hours = schedule.values(Field.HOUR);
    BitSet inHour = schedule.values(Field.MINUTE);
    BitSet minutes = new BitSet();
    for (int hour = hours.nextSetBit(0); hour >= 0; hour = hours.nextSetBit(hour + 1)) {
      for (int minute = inHour.nextSetBit(0); minute >= 0; minute = inHour.nextSetBit(minute + 1)) {
        minutes.set(hour * 60 + minute);
      }
    }
    return minutes;
  }

  boolean hasRuns() {
    return days.stream().noneMatch(BitSet::isEmpty);
  }

  /** Whether it can be written to run more than once a minute. */
  boolean hasSeconds() {
    return schedules.get(0).written(Field.SECOND).isPresent();
  }

  /** Whether it runs throughout a few consecutive hours, which is one shift of work. */
  boolean fillsWindow() {
    Values hours = Values.of(schedules.get(0), Field.HOUR);
    return hours.hasNeighbours()
        && !hours.isFull()
        && hours.runs().size() == 1
        && minutes.cardinality() > 2;
  }

  /** The minutes since midnight that have a run on some day. */
  int[] minutes() {
    return minutes.stream().toArray();
  }

  /** Whether it runs at {@code time} on a clock that is {@code shift} minutes ahead. */
  boolean runsAt(Mention<Claim.Time> time, int shift) {
    for (int minute = minutes.nextSetBit(0); minute >= 0; minute = minutes.nextSetBit(minute + 1)) {
      if (time.claim().covers(minute + shift, time.rough())) {
        return true;
      }
    }
    return false;
  }

  /** The days that have a run, as bits, on a clock that is {@code shift} minutes ahead. */
  long days(ChronoField field, int shift) {
    long bits = 0;
    for (int index = 0; index < schedules.size(); index++) {
      BitSet times = minutesOf(schedules.get(index));
      BitSet fires = days.get(index);
      int earliest = Math.floorDiv(times.nextSetBit(0) + shift, Claim.MINUTES_PER_DAY);
      int latest = Math.floorDiv(times.length() - 1 + shift, Claim.MINUTES_PER_DAY);
      for (int day = fires.nextSetBit(0); day >= 0; day = fires.nextSetBit(day + 1)) {
        bits |= 1L << firstDay.plusDays(day + (long) earliest).get(field);
        bits |= 1L << firstDay.plusDays(day + (long) latest).get(field);
      }
    }
    return bits;
  }

  Rhythm rhythm() {
    if (rhythm == null) {
      rhythm = new Rhythm(schedules, days, DAYS);
    }
    return rhythm;
  }
}

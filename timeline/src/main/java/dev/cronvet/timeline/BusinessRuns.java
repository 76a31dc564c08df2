package dev.cronvet.timeline;

import dev.cronvet.timeline.BusinessDays.Roll;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A track's runs, marked, moved or dropped by business days. They are worked out a whole day at a
 * time and only then cut to the window, so the window's edges never change where a run lands. A
 * moved run keeps its local time, and runs that land on one instant become one.
 */
final class BusinessRuns implements Runs {
  /**
   * A schedule that fires on so many weekend days in a row, which take 48 years or more, has no
   * weekday. Skipping them one by one would go on to the end of time.
   */
  private static final int ONLY_WEEKENDS = 5000;

  private final Track track;
  private final BusinessDays days;
  private final Window window;

  /** The runs of the current day, in seconds from its start. */
  private final BitSet seconds = new BitSet();

  private List<Annotation> annotations = List.of();
  private long dayStart;
  private int position;
  private int weekendDaysInARow;

  /** The first day whose scheduled runs have not been looked at. */
  private LocalDate unread;

  BusinessRuns(Track track, BusinessDays days, Window window) {
    this.track = track;
    this.days = days;
    this.window = window;
    LocalDate first = dayOf(window.from());
    unread = days.roll() == Roll.NEXT ? days.nearest(first.minusDays(1), -1).plusDays(1) : first;
  }

  @Override
  public long next() {
    int second = seconds.nextSetBit(position);
    while (second < 0) {
      if (!loadDay()) {
        return END;
      }
      second = seconds.nextSetBit(position);
    }
    position = second + 1;
    return dayStart + second < window.to() ? dayStart + second : END;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  /** Moves to the next day on which a run may land. False if there is none in the window. */
  private boolean loadDay() {
    seconds.clear();
    long run = track.scheduled(new Window(startOf(unread), END)).next();
    if (run == END) {
      return false;
    }
    // Clocks that go back over midnight bring a day again that has already been read.
    LocalDate first = dayOf(run).isBefore(unread) ? unread : dayOf(run);
    LocalDate day =
        switch (days.roll()) {
          case PREVIOUS -> days.nearest(first, -1);
          case NEXT -> days.nearest(first, 1);
          case NONE, SKIP -> first;
        };
    dayStart = startOf(day);
    weekendDaysInARow = BusinessDays.isWeekend(day) ? weekendDaysInARow + 1 : 0;
    if (dayStart >= window.to()
        || (days.roll() == Roll.SKIP && weekendDaysInARow >= ONLY_WEEKENDS)) {
      return false;
    }
    unread = days.roll() == Roll.PREVIOUS ? days.nearest(day.plusDays(1), 1) : day.plusDays(1);
    if (days.roll() != Roll.SKIP || days.includes(day)) {
      List<LocalDate> due = new ArrayList<>();
      for (LocalDate from = first; from.isBefore(unread); from = from.plusDays(1)) {
        if (place(from, day)) {
          due.add(from);
        }
      }
      annotations = days.annotate(day, due);
    }
    position = (int) Math.min(Integer.MAX_VALUE, Math.max(0, window.from() - dayStart));
    return true;
  }

  /** Puts the runs that are due on one day on another. False if none is due. */
  private boolean place(LocalDate due, LocalDate day) {
    Runs runs = track.scheduled(new Window(startOf(due), startOf(due.plusDays(1))));
    long lastSecond = Math.max(0, startOf(day.plusDays(1)) - dayStart - 1);
    boolean moves = !due.equals(day);
    boolean any = false;
    for (long run = runs.next(); run != END; run = runs.next()) {
      long landed = moves ? sameTimeOn(day, run) : run;
      seconds.set((int) Math.min(landed - dayStart, lastSecond));
      any = true;
    }
    return any;
  }

  private long sameTimeOn(LocalDate day, long run) {
    LocalTime time = LocalTime.ofInstant(Instant.ofEpochSecond(run), track.zone());
    return day.atTime(time).atZone(track.zone()).toEpochSecond();
  }

  private LocalDate dayOf(long epochSecond) {
    return LocalDate.ofInstant(Instant.ofEpochSecond(epochSecond), track.zone());
  }

  private long startOf(LocalDate day) {
    return day.atStartOfDay(track.zone()).toEpochSecond();
  }
}

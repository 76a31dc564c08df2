package dev.cronvet.timeline;

import dev.cronvet.model.NextRuns;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Monday to Friday without the holidays, and what becomes of a run on any other day. */
public record BusinessDays(List<Holidays> calendars, Roll roll) {
  /** Where a run goes if its day is no business day. */
  public enum Roll {
    NONE,
    PREVIOUS,
    NEXT,
    SKIP
  }

  boolean includes(LocalDate day) {
    return !isWeekend(day) && holiday(day).isEmpty();
  }

  /** The day itself if it is a business day, else the nearest one in the direction of the step. */
  LocalDate nearest(LocalDate day, int step) {
    LocalDate found = day;
    while (!includes(found)) {
      found = found.plusDays(step);
    }
    return found;
  }

  /** The remarks on runs that happen on {@code day} and were due on the days {@code due}. */
  List<Annotation> annotate(LocalDate day, List<LocalDate> due) {
    List<Annotation> found = new ArrayList<>();
    Optional<String> holiday = holiday(day);
    if (holiday.isPresent()) {
      found.add(new Annotation(day, "holiday", "holiday: " + holiday.get()));
    } else if (isWeekend(day)) {
      found.add(new Annotation(day, "weekend", "weekend"));
    }
    boolean covered = isCovered(day);
    List<String> moved = new ArrayList<>();
    for (LocalDate other : due) {
      covered &= isCovered(other);
      if (!other.equals(day)) {
        moved.add(NextRuns.day(other) + holiday(other).map(name -> " (" + name + ")").orElse(""));
      }
    }
    if (!moved.isEmpty()) {
      String verb = due.contains(day) ? "also stands for " : "rolled from ";
      found.add(new Annotation(day, "rolled", verb + String.join(", ", moved)));
    }
    if (!covered) {
      found.add(new Annotation(day, "beyond-coverage", "beyond the years that the holidays cover"));
    }
    return found;
  }

  private boolean isCovered(LocalDate day) {
    return calendars.isEmpty() || calendars.stream().anyMatch(calendar -> calendar.covers(day));
  }

  private Optional<String> holiday(LocalDate day) {
    for (Holidays calendar : calendars) {
      String name = calendar.names().get(day);
      if (name != null) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  static boolean isWeekend(LocalDate day) {
    return day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) >= 0;
  }
}

package dev.cronvet.timeline;

import dev.cronvet.text.Source;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.Map;
import java.util.StringJoiner;

/**
 * One file's holidays.
 *
 * @param years those that the file covers, of which there is at least one
 */
public record Holidays(String source, Map<LocalDate, String> names, BitSet years) {
  /**
   * Reads iCalendar text. An event timed in UTC falls on its dates in {@code zone}.
   *
   * @throws dev.cronvet.text.BadInput if it is no calendar, or an event cannot be read
   */
  public static Holidays read(Source file, ZoneId zone) {
    return new CalendarFile(file, zone).read();
  }

  boolean covers(LocalDate day) {
    return years.get(day.getYear());
  }

  /** Such as "2026-01-01..2027-12-31"; several such, if years between them are missing. */
  public String covering() {
    StringJoiner ranges = new StringJoiner(", ");
    int first = years.nextSetBit(0);
    while (first >= 0) {
      int after = years.nextClearBit(first);
      ranges.add(LocalDate.of(first, 1, 1) + ".." + LocalDate.of(after - 1, 12, 31));
      first = years.nextSetBit(after);
    }
    return ranges.toString();
  }

  /** The whole days from {@code time} until the covered years end; negative once they have. */
  public long runwayDays(LocalDateTime time) {
    int reached = Math.max(years.nextSetBit(0), years.previousSetBit(time.getYear()));
    return ChronoUnit.DAYS.between(
        time, LocalDate.of(years.nextClearBit(reached), 1, 1).atStartOfDay());
  }
}

package dev.cronvet.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cronvet.text.BadInput;
import dev.cronvet.text.Source;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables a space separates an event's lines, and a plus separates events. */
final class HolidaysTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DTSTART;VALUE=DATE:20270101 | 01-01
          DTSTART:20270101 DTEND:20270102 | 01-01
          DTSTART:20270101 DTEND:20270101 | 01-01
          dtstart:20270430 dtend:20270503 | 04-30 05-01 05-02
          DTSTART:20270430 DURATION:P2D | 04-30 05-01
          DTSTART:20270430T230000 DTEND:20270501T010000 | 04-30 05-01
          DTSTART;TZID=America/Los_Angeles:20270430T000000 DTEND;TZID=America/Los_Angeles:20270501T000000 | 04-30
          DTSTART;TZID=Unknown:20270430T000000 | 04-30
          DTSTART:20270429T150000Z DTEND:20270430T150000Z | 04-30
          DTSTART:20201126 RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=4TH | 11-25
          DTSTART:20270104 RRULE:FREQ=WEEKLY;COUNT=3 EXDATE;VALUE=DATE:20270111 | 01-04 01-18
          DTSTART:20270104 RRULE:FREQ=DAILY;UNTIL=20270106 | 01-04 01-05 01-06
          DTSTART:20270103T150000Z RRULE:FREQ=DAILY;UNTIL=20270104T150000Z | 01-04 01-05
          DTSTART:20270104 RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30 | 01-04
          DTSTART:20270104 RDATE;VALUE=DATE:20270301,20270302 | 01-04 03-01 03-02
          DTSTART:20270104 + DTSTART:20270105 STATUS:CANCELLED | 01-04
          UID:a DTSTART:20260704 RRULE:FREQ=YEARLY + UID:a RECURRENCE-ID;VALUE=DATE:20270704 DTSTART:20270705 | 07-05
          """)
  void findsTheDaysOf2027(String events, String days) {
    assertThat(
            read(events).names().keySet().stream()
                .filter(day -> day.getYear() == 2027)
                .sorted()
                .map(day -> day.toString().substring(5))
                .collect(Collectors.joining(" ")))
        .isEqualTo(days);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DTSTART:20271229 DTEND:20280104 | 2027-01-01..2027-12-31 | 31
          DTSTART:20270101 + DTSTART:20280101 | 2027-01-01..2028-12-31 | 397
          DTSTART:20260101 + DTSTART:20280101 | 2026-01-01..2026-12-31, 2028-01-01..2028-12-31 | -334
          DTSTART:20001225 RRULE:FREQ=YEARLY + DTSTART:20270326 | 2027-01-01..2027-12-31 | 31
          DTSTART:20001225 RRULE:FREQ=YEARLY | 2000-01-01..2199-12-31 | 62853
          """)
  void coversWholeYears(String events, String covering, long runway) {
    Holidays holidays = read(events);
    assertThat(holidays.covering()).isEqualTo(covering);
    assertThat(holidays.runwayDays(LocalDateTime.parse("2027-12-01T00:00"))).isEqualTo(runway);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUMMARY:Easter | `Easter` has no DTSTART
          DTSTART:soon | DTSTART that cannot be read
          DTSTART:20270230 | does not exist, 20270230
          DTSTART:20270101 RRULE:FREQ=SECONDLY | not daily, weekly
          DTSTART:20270101 RRULE:FREQ=DAILY;COUNT=many | RRULE
          DTSTART:20270101 RRULE:FREQ=YEARLY;BYMONTH=13 | RRULE
          DTSTART:20270101 RRULE:FREQ=DAILY;INTERVAL=0;UNTIL=soon | RRULE
          DTSTART:20270101 DTEND:99990101 | too many days
          DTSTART:20270101 STATUS:CANCELLED | holds no events
          """)
  void refusesWhatItCannotRead(String events, String message) {
    assertThatThrownBy(() -> read(events))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void unfoldsAndUnescapesAName() {
    assertThat(read("DTSTART:20270101 SUMMARY:New\\,\n\tYear").names())
        .containsEntry(LocalDate.of(2027, 1, 1), "New,Year");
  }

  private static Holidays read(String events) {
    String lines = events.replace(" + ", " END:VEVENT BEGIN:VEVENT ").replace(' ', '\n');
    String text = "BEGIN:VCALENDAR\nBEGIN:VEVENT\n" + lines + "\nEND:VEVENT\nEND:VCALENDAR\n";
    return Holidays.read(Source.of("a.ics", text), ZoneId.of("Asia/Tokyo"));
  }
}

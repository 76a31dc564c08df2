package dev.cronvet.convert;

import dev.cronvet.schedule.DayRule;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Quirk;
import dev.cronvet.schedule.Reading;
import dev.cronvet.schedule.Schedule;
import dev.cronvet.schedule.Syntax;
import dev.cronvet.schedule.WeekdayNumbers;
import dev.cronvet.schedule.Wraparound;
import java.util.Optional;

/**
 * Reads an expression as its author meant it, with every operator and none of a parser's habits.
 */
public final class Charitable {
  private Charitable() {}

  /** Empty if even that makes no sense of it. */
  public static Optional<Schedule> read(Reading reading) {
    Dialect dialect = reading.dialect();
    if (dialect.layouts().isEmpty()) {
      // The commonest slip in a calendar event is cron's star before a step.
      return dialect.read(reading.text().replace("*/", "0/")).schedule();
    }
    WeekdayNumbers own = dialect.weekdays();
    // A weekday number that the dialect lacks shows that the author counted as a crontab does.
    return read(reading, own).or(() -> read(reading, WeekdayNumbers.SUNDAY_0_OR_7));
  }

  /** Empty if it makes no sense with its weekdays counted in this way. */
  public static Optional<Schedule> read(Reading reading, WeekdayNumbers numbering) {
    Dialect dialect = reading.dialect();
    return dialect.toBuilder(dialect.id(), dialect.title())
        .allow(Syntax.values())
        .without(Quirk.values())
        .weekdays(numbering)
        .reversedRange(Wraparound.WRAPS)
        .dayRule(dialect.dayRule().canOr() ? dialect.dayRule() : DayRule.AND)
        .build()
        .read(reading.text())
        .schedule()
        .filter(Schedule::everFires);
  }
}

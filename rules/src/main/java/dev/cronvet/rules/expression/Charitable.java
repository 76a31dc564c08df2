package dev.cronvet.rules.expression;

import dev.cronvet.model.Job;
import dev.cronvet.schedule.DayRule;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Quirk;
import dev.cronvet.schedule.Reading;
import dev.cronvet.schedule.ReversedRange;
import dev.cronvet.schedule.Schedule;
import dev.cronvet.schedule.Syntax;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.WeekdayNumbering;
import java.util.Optional;

/**
 * Reads an expression as its author meant it, with every operator and none of a parser's habits.
 */
final class Charitable {
  private Charitable() {}

  /** Empty if even that makes no sense of it. */
  static Optional<Schedule> read(Reading reading) {
    Dialect dialect = reading.dialect();
    if (dialect.layouts().isEmpty()) {
      // The commonest slip in a calendar event is cron's star before a step.
      return dialect.read(reading.text().replace("*/", "0/")).schedule();
    }
    WeekdayNumbering own = dialect.weekdays();
    // A weekday number that the dialect lacks shows that the author counted as a crontab does.
    return read(reading, own).or(() -> read(reading, WeekdayNumbering.SUNDAY_0_OR_7));
  }

  static Optional<Schedule> read(Reading reading, WeekdayNumbering numbering) {
    Dialect dialect = reading.dialect();
    return dialect.toBuilder(dialect.id(), dialect.title())
        .allow(Syntax.values())
        .without(Quirk.values())
        .weekdays(numbering)
        .reversedRange(ReversedRange.WRAPS)
        .dayRule(dialect.dayRule().canOr() ? dialect.dayRule() : DayRule.AND)
        .build()
        .read(reading.text())
        .schedule()
        .filter(Schedule::everFires);
  }

  /** The job's expression, respelt so that its own dialect takes it as meant. */
  static Optional<Suggestion> respell(Job job, Reading reading) {
    return read(reading)
        .filter(Schedule::isExact)
        .flatMap(meant -> Suggestion.of(job, Timetable.of(meant)));
  }
}

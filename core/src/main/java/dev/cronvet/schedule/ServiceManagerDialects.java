package dev.cronvet.schedule;

import static dev.cronvet.schedule.Quirk.MACROS_IGNORE_CASE;
import static dev.cronvet.schedule.Syntax.BEFORE_LAST_DAY;
import static dev.cronvet.schedule.Syntax.FULL_NAMES;
import static dev.cronvet.schedule.Syntax.LAST_DAY;
import static dev.cronvet.schedule.Syntax.NAMES;
import static dev.cronvet.schedule.Syntax.OPEN_STEP;
import static dev.cronvet.schedule.Syntax.OVERSIZED_STEP;
import static dev.cronvet.schedule.Syntax.PADDING;
import static dev.cronvet.schedule.Syntax.TABS;
import static dev.cronvet.schedule.Syntax.TRAILING_ZONE;

import java.util.List;

/** The timers of service managers. */
final class ServiceManagerDialects {
  static final Dialect SYSTEMD =
      Dialect.builder("systemd", "systemd")
          .grammar(new CalendarGrammar())
          .layouts()
          .weekdays(WeekdayNumbers.MONDAY_1)
          .dayRule(DayRule.AND)
          .allow(NAMES, FULL_NAMES, OPEN_STEP, TRAILING_ZONE, LAST_DAY, BEFORE_LAST_DAY)
          .refuse(OVERSIZED_STEP, TABS, PADDING)
          .macros(CalendarGrammar.SHORTHANDS)
          .with(MACROS_IGNORE_CASE)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the line is ignored, and a timer with no other trigger does not load")
          .evidence("recorded answers of systemd 252 and 257")
          .build();

  static final Dialect LAUNCHD =
      Dialect.builder("launchd", "launchd")
          .refuse(OVERSIZED_STEP)
          .restrictions(Restriction.SINGLE_VALUES)
          .weekdays(WeekdayNumbers.SUNDAY_0_OR_7)
          .fixedClockChange(SkippedTime.SHIFTED, RepeatedTime.FIRST)
          .refusalCost("the job does not run at that time")
          .evidence("launchd.plist(5); not run, and clock changes not verified")
          .build();

  static final List<Dialect> ALL = List.of(SYSTEMD, LAUNCHD);

  private ServiceManagerDialects() {}
}

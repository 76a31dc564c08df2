package dev.cronvet.schedule;

import static dev.cronvet.schedule.Syntax.BARE_STEP;
import static dev.cronvet.schedule.Syntax.BEFORE_LAST_DAY;
import static dev.cronvet.schedule.Syntax.EMPTY_ITEM;
import static dev.cronvet.schedule.Syntax.FULL_NAMES;
import static dev.cronvet.schedule.Syntax.LAST_DAY;
import static dev.cronvet.schedule.Syntax.LAST_WEEKDAY;
import static dev.cronvet.schedule.Syntax.LAST_WORKDAY;
import static dev.cronvet.schedule.Syntax.L_FOR_SATURDAY;
import static dev.cronvet.schedule.Syntax.NAMES;
import static dev.cronvet.schedule.Syntax.NEAREST_WORKDAY;
import static dev.cronvet.schedule.Syntax.NTH_WEEKDAY;
import static dev.cronvet.schedule.Syntax.OPEN_STEP;
import static dev.cronvet.schedule.Syntax.PADDING;
import static dev.cronvet.schedule.Syntax.QUESTION_MARK;
import static dev.cronvet.schedule.Syntax.WORKDAY_BEFORE_LAST_DAY;

import java.util.List;

/** The scheduling services of AWS and Google Cloud. */
final class CloudDialects {
  private static final Dialect EVENTBRIDGE =
      Dialect.builder("eventbridge", "EventBridge")
          .grammar(EventBridgeGrammar.ANYWHERE)
          .layouts(Layout.YEAR_LAST)
          .weekdays(WeekdayNumbers.SUNDAY_1)
          .dayRule(DayRule.ONE_QUESTION_MARK)
          .reversedRange(Wraparound.WRAPS)
          .allow(NAMES, FULL_NAMES, OPEN_STEP, QUESTION_MARK)
          .allow(LAST_DAY, NEAREST_WORKDAY, LAST_WEEKDAY, NTH_WEEKDAY, L_FOR_SATURDAY)
          .dispute(BARE_STEP, BEFORE_LAST_DAY, LAST_WORKDAY, WORKDAY_BEFORE_LAST_DAY)
          .dispute(EMPTY_ITEM, PADDING)
          .restrictions(Restriction.NTH_STANDS_ALONE, Restriction.WEEKDAY_STEP_UNDOCUMENTED)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the API refuses it and the deployment fails")
          .evidence("the docs of EventBridge and its Scheduler; not run")
          .build();

  static final Dialect EVENTBRIDGE_SCHEDULE =
      EVENTBRIDGE.toBuilder("eventbridge", "EventBridge")
          .grammar(EventBridgeGrammar.SCHEDULE)
          .build();

  static final Dialect EVENTBRIDGE_RULE =
      EVENTBRIDGE.toBuilder("eventbridge", "EventBridge")
          .grammar(EventBridgeGrammar.RULE)
          .utcOnly(true)
          .build();

  static final Dialect CLOUD_SCHEDULER =
      Dialect.builder("cloud-scheduler", "Cloud Scheduler")
          .grammar(new CloudSchedulerGrammar())
          .weekdays(WeekdayNumbers.SUNDAY_0_OR_7)
          .reversedRange(Wraparound.WRAPS)
          .allow(NAMES, FULL_NAMES)
          .dispute(OPEN_STEP, QUESTION_MARK)
          .restrictions(Restriction.REVERSED_RANGE_UNDOCUMENTED)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the API refuses the job")
          .evidence("the docs; not run, and clock changes not verified")
          .build();

  static final List<Dialect> ALL = List.of(EVENTBRIDGE, CLOUD_SCHEDULER);

  private CloudDialects() {}
}

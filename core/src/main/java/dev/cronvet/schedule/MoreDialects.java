package dev.cronvet.schedule;

import static dev.cronvet.schedule.Quirk.IGNORES_LISTED_LAST_DAY;
import static dev.cronvet.schedule.Quirk.IGNORES_TRAILING_COMMA;
import static dev.cronvet.schedule.Quirk.IGNORES_ZERO_STEP;
import static dev.cronvet.schedule.Quirk.NAME_PREFIXES;
import static dev.cronvet.schedule.Quirk.SPECIALS_UNLIMITED;
import static dev.cronvet.schedule.Quirk.UPPER_CASE_DAY_SPECIALS;
import static dev.cronvet.schedule.Quirk.UPPER_CASE_WEEKDAY_SPECIALS;
import static dev.cronvet.schedule.Quirk.ZERO_BECOMES_SEVEN;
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
import static dev.cronvet.schedule.Syntax.OVERSIZED_STEP;
import static dev.cronvet.schedule.Syntax.PADDING;
import static dev.cronvet.schedule.Syntax.PLUS_SIGN;
import static dev.cronvet.schedule.Syntax.QUESTION_MARK;
import static dev.cronvet.schedule.Syntax.TABS;
import static dev.cronvet.schedule.Syntax.WORKDAY_BEFORE_LAST_DAY;
import static dev.cronvet.schedule.Syntax.ZONE_PREFIX;

import java.util.ArrayList;
import java.util.List;

/** The dialects of less common platforms and of libraries, loaded only when one is asked for. */
public final class MoreDialects {
  private static final Dialect EVENTBRIDGE =
      Dialect.builder("eventbridge", "EventBridge")
          .grammar(EventBridgeGrammar.ANYWHERE)
          .layouts(Layout.YEAR_LAST)
          .weekdays(WeekdayNumbering.SUNDAY_1)
          .dayRule(DayRule.ONE_QUESTION_MARK)
          .reversedRange(ReversedRange.WRAPS)
          .allow(NAMES, FULL_NAMES, OPEN_STEP, QUESTION_MARK)
          .allow(LAST_DAY, NEAREST_WORKDAY, LAST_WEEKDAY, NTH_WEEKDAY, L_FOR_SATURDAY)
          .dispute(BARE_STEP, BEFORE_LAST_DAY, LAST_WORKDAY, WORKDAY_BEFORE_LAST_DAY)
          .dispute(EMPTY_ITEM, PADDING)
          .restrictions(Restriction.NTH_STANDS_ALONE, Restriction.WEEKDAY_STEP_UNDOCUMENTED)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the API refuses it and the deployment fails")
          .evidence("the docs of EventBridge and its Scheduler; not run")
          .build();

  private static final Dialect EVENTBRIDGE_SCHEDULE =
      EVENTBRIDGE.toBuilder("eventbridge", "EventBridge")
          .grammar(EventBridgeGrammar.SCHEDULE)
          .build();

  private static final Dialect EVENTBRIDGE_RULE =
      EVENTBRIDGE.toBuilder("eventbridge", "EventBridge")
          .grammar(EventBridgeGrammar.RULE)
          .utcOnly(true)
          .build();

  private static final Dialect CLOUD_SCHEDULER =
      Dialect.builder("cloud-scheduler", "Cloud Scheduler")
          .grammar(new CloudSchedulerGrammar())
          .weekdays(WeekdayNumbering.SUNDAY_0_OR_7)
          .reversedRange(ReversedRange.WRAPS)
          .allow(NAMES, FULL_NAMES)
          .dispute(OPEN_STEP, QUESTION_MARK)
          .restrictions(Restriction.REVERSED_RANGE_UNDOCUMENTED)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the API refuses the job")
          .evidence("the docs; not run, and clock changes not verified")
          .build();

  private static final Dialect NCRONTAB =
      Dialect.builder("ncrontab", "NCrontab")
          .layouts(Layout.FIVE, Layout.SECONDS_FIRST)
          .dayRule(DayRule.AND)
          .reversedRange(ReversedRange.SWAPPED)
          .allow(NAMES, FULL_NAMES, OPEN_STEP)
          .refuse(TABS)
          .with(IGNORES_ZERO_STEP, NAME_PREFIXES)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("parsing throws an exception")
          .evidence(
              "source of NCrontab 3.4; not run. It has no zones: clock changes are the caller's")
          .build();

  private static final Dialect AZURE_FUNCTIONS =
      NCRONTAB.toBuilder("azure-functions", "Azure Functions")
          .grammar(new AzureGrammar())
          .layouts(Layout.SECONDS_FIRST, Layout.FIVE)
          .wildcardRule(WildcardRule.CONSECUTIVE_VALUES)
          .clockChange(SkippedTime.LOST, RepeatedTime.BOTH)
          .fixedClockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the function fails to start")
          .evidence("source of the timer extension and of NCrontab; not run")
          .build();

  private static final Dialect LAUNCHD =
      Dialect.builder("launchd", "launchd")
          .refuse(OVERSIZED_STEP)
          .restrictions(Restriction.SINGLE_VALUES)
          .weekdays(WeekdayNumbering.SUNDAY_0_OR_7)
          .fixedClockChange(SkippedTime.SHIFTED, RepeatedTime.FIRST)
          .refusalCost("the job does not run at that time")
          .evidence("launchd.plist(5); not run, and clock changes not verified")
          .build();

  private static final Dialect QUARKUS =
      Dialect.builder("quarkus", "Quarkus")
          .layouts(Layout.SECONDS_FIRST, Layout.SECONDS_FIRST_YEAR_LAST)
          .weekdays(WeekdayNumbering.SUNDAY_1)
          .dayRule(DayRule.ONE_QUESTION_MARK)
          .reversedRange(ReversedRange.KEEPS_START)
          .allow(NAMES, OPEN_STEP, BARE_STEP, QUESTION_MARK, PLUS_SIGN)
          .allow(LAST_DAY, BEFORE_LAST_DAY, LAST_WORKDAY, NEAREST_WORKDAY)
          .allow(LAST_WEEKDAY, NTH_WEEKDAY, L_FOR_SATURDAY)
          .refuse(OVERSIZED_STEP)
          .with(SPECIALS_UNLIMITED, IGNORES_LISTED_LAST_DAY)
          .lastYear(2099)
          .wildcardRule(WildcardRule.EVERY_HOUR_OR_SEVERAL_AN_HOUR)
          .fixedClockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the application does not build or start")
          .evidence("recorded answers of cron-utils 9.2.1, with Quarkus's default Quartz type")
          .build();

  private static final Dialect MICRONAUT =
      Dialect.builder("micronaut", "Micronaut")
          .layouts(Layout.SECONDS_FIRST, Layout.FIVE)
          .weekdays(WeekdayNumbering.MONDAY_1)
          .dayRule(DayRule.AND)
          .allow(NAMES, OPEN_STEP, QUESTION_MARK)
          .allow(LAST_DAY, NEAREST_WORKDAY, LAST_WEEKDAY, NTH_WEEKDAY)
          .with(UPPER_CASE_DAY_SPECIALS, UPPER_CASE_WEEKDAY_SPECIALS, SPECIALS_UNLIMITED)
          .with(ZERO_BECOMES_SEVEN, IGNORES_TRAILING_COMMA)
          .forms(ItemForm.OFFSET_THEN_L)
          .refusalCost("the application does not start")
          .evidence("recorded answers of Micronaut 4.10.15")
          .build();

  private static final Dialect ROBFIG =
      Dialects.kubernetes().toBuilder("robfig", "robfig/cron")
          .allow(ZONE_PREFIX)
          .refusalCost("the parser returns an error and the job is not added")
          .evidence("recorded answers of robfig/cron 3.0.1, with its default parser")
          .build();

  private MoreDialects() {}

  static List<Dialect> all() {
    List<Dialect> all =
        new ArrayList<>(
            List.of(
                EVENTBRIDGE,
                CLOUD_SCHEDULER,
                AZURE_FUNCTIONS,
                LAUNCHD,
                QUARKUS,
                MICRONAUT,
                ROBFIG,
                NCRONTAB));
    all.addAll(LibraryDialects.ALL);
    return all;
  }

  /** As EventBridge Scheduler reads it. Unlike the dialect found by id, it refuses bare fields. */
  public static Dialect eventbridge() {
    return EVENTBRIDGE_SCHEDULE;
  }

  /** As a rule reads it: in UTC, with no {@code at()}, and strict about plurals in a rate. */
  public static Dialect eventbridgeRule() {
    return EVENTBRIDGE_RULE;
  }

  public static Dialect cloudScheduler() {
    return CLOUD_SCHEDULER;
  }

  public static Dialect azureFunctions() {
    return AZURE_FUNCTIONS;
  }

  /** Five fields, each one of a plist's integers, or {@code *} where its key is missing. */
  public static Dialect launchd() {
    return LAUNCHD;
  }

  public static Dialect quarkus() {
    return QUARKUS;
  }

  public static Dialect micronaut() {
    return MICRONAUT;
  }

  public static Dialect robfig() {
    return ROBFIG;
  }
}

package dev.cronvet.schedule;

import static dev.cronvet.schedule.Quirk.BAD_STEP_KEEPS_FIRST;
import static dev.cronvet.schedule.Quirk.CHECKS_ONLY_YIELDED_VALUES;
import static dev.cronvet.schedule.Quirk.COUNTS_ROUND_A_RING;
import static dev.cronvet.schedule.Quirk.DROPS_FIELD_TAIL;
import static dev.cronvet.schedule.Quirk.DROPS_ITEM_TAIL;
import static dev.cronvet.schedule.Quirk.IGNORES_OPEN_STEP;
import static dev.cronvet.schedule.Quirk.IGNORES_ZERO_STEP;
import static dev.cronvet.schedule.Quirk.LISTED_STAR_IS_LOWEST;
import static dev.cronvet.schedule.Quirk.LOSES_FINAL_SUNDAY;
import static dev.cronvet.schedule.Quirk.MACROS_IGNORE_CASE;
import static dev.cronvet.schedule.Quirk.MACROS_UNPADDED;
import static dev.cronvet.schedule.Quirk.NAMES_STAND_APART;
import static dev.cronvet.schedule.Quirk.ONE_WEEKDAY_SPECIAL;
import static dev.cronvet.schedule.Quirk.RANGE_STEP_UNLIMITED;
import static dev.cronvet.schedule.Quirk.SEVEN_BECOMES_ZERO;
import static dev.cronvet.schedule.Quirk.SEVEN_DISPUTED;
import static dev.cronvet.schedule.Quirk.SPECIALS_STAND_ALONE;
import static dev.cronvet.schedule.Quirk.SPECIALS_UNLIMITED;
import static dev.cronvet.schedule.Quirk.STEP_WITHIN_SPAN;
import static dev.cronvet.schedule.Quirk.UNICODE_SPACES;
import static dev.cronvet.schedule.Quirk.UPPER_CASE_DAY_SPECIALS;
import static dev.cronvet.schedule.Quirk.UPPER_CASE_WEEKDAY_SPECIALS;
import static dev.cronvet.schedule.Quirk.YEARS_UNCHECKED;
import static dev.cronvet.schedule.Quirk.ZERO_ENDS_RANGE;
import static dev.cronvet.schedule.Quirk.ZERO_OFFSET;
import static dev.cronvet.schedule.Syntax.BARE_STEP;
import static dev.cronvet.schedule.Syntax.BEFORE_LAST_DAY;
import static dev.cronvet.schedule.Syntax.EMPTY_ITEM;
import static dev.cronvet.schedule.Syntax.EVERY;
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
import static dev.cronvet.schedule.Syntax.QUESTION_MARK_ANYWHERE;
import static dev.cronvet.schedule.Syntax.RANDOM;
import static dev.cronvet.schedule.Syntax.REBOOT;
import static dev.cronvet.schedule.Syntax.STAR_RANGE;
import static dev.cronvet.schedule.Syntax.TABS;
import static dev.cronvet.schedule.Syntax.TRAILING_ZONE;
import static dev.cronvet.schedule.Syntax.WORKDAY_BEFORE_LAST_DAY;
import static dev.cronvet.schedule.Syntax.ZONE_PREFIX;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The dialects that cronvet knows. */
public final class Dialects {
  private static final Dialect VIXIE =
      Dialect.builder("vixie", "Debian cron")
          .weekdays(WeekdayNumbering.SUNDAY_0_OR_7)
          .dayRule(DayRule.OR_UNLESS_LEADING_STAR)
          .reversedRange(ReversedRange.MATCHES_NOTHING)
          .allow(NAMES, REBOOT)
          .macros(Macro.STANDARD)
          .with(DROPS_FIELD_TAIL)
          .fixedClockChange(SkippedTime.GAP_END, RepeatedTime.FIRST)
          .refusalCost("the whole crontab is ignored")
          .evidence("recorded answers of Debian cron 3.0pl1-162")
          .build();

  private static final Dialect CRONIE =
      VIXIE.toBuilder("cronie", "cronie")
          .allow(RANDOM)
          .without(DROPS_FIELD_TAIL)
          .with(CHECKS_ONLY_YIELDED_VALUES)
          .refusalCost("the line is skipped, and `crontab` will not install the file")
          .evidence("recorded answers of cronie 1.7.2")
          .build();

  private static final Dialect BUSYBOX =
      Dialect.builder("busybox", "BusyBox crond")
          .dayRule(DayRule.OR_UNLESS_FULL)
          .reversedRange(ReversedRange.WRAPS)
          .allow(NAMES, REBOOT)
          .macros(Macro.STANDARD)
          .with(COUNTS_ROUND_A_RING, IGNORES_OPEN_STEP, BAD_STEP_KEEPS_FIRST)
          .refusalCost("the job runs at the wrong times or not at all")
          .evidence("recorded answers of BusyBox 1.35.0")
          .build();

  private static final Dialect SUPERCRONIC =
      Dialect.builder("supercronic", "supercronic")
          .layouts(Layout.FIVE, Layout.YEAR_LAST, Layout.SECONDS_FIRST_YEAR_LAST)
          .weekdays(WeekdayNumbering.SUNDAY_0_OR_7)
          .dayRule(DayRule.OR_UNLESS_BARE_STAR)
          .reversedRange(ReversedRange.REFUSED_UNLESS_STEPPED)
          .allow(NAMES, FULL_NAMES, OPEN_STEP, QUESTION_MARK, QUESTION_MARK_ANYWHERE, EMPTY_ITEM)
          .allow(LAST_DAY, LAST_WORKDAY, NEAREST_WORKDAY, LAST_WEEKDAY, NTH_WEEKDAY)
          .refuse(OVERSIZED_STEP)
          .macros(Macro.STANDARD)
          .withoutMacro("@midnight")
          .with(SEVEN_BECOMES_ZERO)
          .lastYear(2099)
          .fixedClockChange(SkippedTime.SHIFTED, RepeatedTime.FIRST)
          .refusalCost("supercronic does not start")
          .evidence("source of supercronic 0.2.48; clock changes not verified")
          .build();

  private static final Dialect GITHUB =
      Dialect.builder("github", "GitHub Actions")
          .dayRule(DayRule.OR_UNLESS_UNSTEPPED_STAR)
          .reversedRange(ReversedRange.REFUSED_BY_VALIDATOR)
          .allow(NAMES, OPEN_STEP)
          .dispute(OVERSIZED_STEP, QUESTION_MARK, QUESTION_MARK_ANYWHERE, ZONE_PREFIX)
          .dispute(EMPTY_ITEM, PLUS_SIGN, STAR_RANGE, TABS, PADDING)
          .fixedClockChange(SkippedTime.GAP_END, RepeatedTime.FIRST)
          .refusalCost("the whole workflow file is invalid")
          .evidence("recorded verdicts of GitHub's workflow parser; run times from the docs")
          .build();

  private static final Dialect KUBERNETES =
      Dialect.builder("kubernetes", "Kubernetes")
          .dayRule(DayRule.OR_UNLESS_UNSTEPPED_STAR)
          .allow(NAMES, OPEN_STEP, QUESTION_MARK, QUESTION_MARK_ANYWHERE, EVERY)
          .allow(EMPTY_ITEM, PLUS_SIGN, STAR_RANGE)
          .macros(Macro.STANDARD)
          .with(MACROS_UNPADDED, UNICODE_SPACES)
          .refusalCost("the API server refuses the object")
          .evidence("recorded answers of robfig/cron 3.0.1 and an API server 1.34")
          .build();

  private static final Dialect CLOUDNATIVE_PG =
      KUBERNETES.toBuilder("cloudnative-pg", "CloudNativePG")
          .layouts(Layout.SECONDS_FIRST, Layout.SECONDS_FIRST_NO_WEEKDAY)
          .dayRule(DayRule.OR_UNLESS_ANY_STAR)
          .refusalCost("the operator refuses the backup")
          .evidence("source of the operator and of robfig/cron 1.2")
          .build();

  private static final Dialect SPRING =
      Dialect.builder("spring", "Spring")
          .layouts(Layout.SECONDS_FIRST)
          .weekdays(WeekdayNumbering.MONDAY_1)
          .dayRule(DayRule.AND)
          .allow(NAMES, OPEN_STEP, QUESTION_MARK, PLUS_SIGN)
          .allow(LAST_DAY, BEFORE_LAST_DAY, LAST_WORKDAY, NEAREST_WORKDAY)
          .allow(LAST_WEEKDAY, NTH_WEEKDAY)
          .refuse(TABS)
          .macros(Macro.STANDARD)
          .with(MACROS_IGNORE_CASE, UPPER_CASE_DAY_SPECIALS, SPECIALS_UNLIMITED, LOSES_FINAL_SUNDAY)
          .refusalCost("the application does not start")
          .evidence("recorded answers of Spring 7.1, and property tests against it")
          .build();

  private static final Dialect QUARTZ =
      Dialect.builder("quartz", "Quartz")
          .layouts(Layout.SECONDS_FIRST, Layout.SECONDS_FIRST_YEAR_LAST)
          .weekdays(WeekdayNumbering.SUNDAY_1)
          .dayRule(DayRule.ONE_QUESTION_MARK)
          .reversedRange(ReversedRange.WRAPS)
          .allow(NAMES, OPEN_STEP, BARE_STEP, QUESTION_MARK, EMPTY_ITEM)
          .allow(LAST_DAY, BEFORE_LAST_DAY, LAST_WORKDAY, WORKDAY_BEFORE_LAST_DAY, NEAREST_WORKDAY)
          .allow(LAST_WEEKDAY, NTH_WEEKDAY, L_FOR_SATURDAY)
          .refuse(OVERSIZED_STEP)
          .with(DROPS_ITEM_TAIL, IGNORES_ZERO_STEP, NAMES_STAND_APART, RANGE_STEP_UNLIMITED)
          .with(ONE_WEEKDAY_SPECIAL, ZERO_OFFSET, ZERO_ENDS_RANGE, YEARS_UNCHECKED)
          .clockChange(SkippedTime.LOST, RepeatedTime.SECOND)
          .refusalCost("building the trigger throws an exception")
          .evidence("recorded answers of Quartz 2.5.2, and property tests against it")
          .build();

  private static final Dialect VERCEL =
      Dialect.builder("vercel", "Vercel")
          .weekdays(WeekdayNumbering.SUNDAY_0_OR_7)
          .dayRule(DayRule.ONE_STAR)
          .reversedRange(ReversedRange.REFUSED_BY_VALIDATOR)
          .allow(OPEN_STEP)
          .with(SEVEN_DISPUTED)
          .utcOnly(true)
          .refusalCost("the deployment fails")
          .evidence("the docs and the source of Vercel's command line")
          .build();

  private static final Dialect VERCEL_SCHEDULES =
      VERCEL.toBuilder("vercel-schedules", "Vercel Schedules")
          .dayRule(DayRule.OR_UNLESS_ONLY_STAR)
          .allow(NAMES)
          .dispute(QUESTION_MARK, LAST_DAY, NEAREST_WORKDAY, LAST_WORKDAY)
          .dispute(LAST_WEEKDAY, NTH_WEEKDAY)
          .macros(Macro.STANDARD)
          .without(SEVEN_DISPUTED)
          .utcOnly(false)
          .fixedClockChange(SkippedTime.GAP_END, RepeatedTime.FIRST)
          .evidence("not verified: the grammar is unpublished, so it is read leniently")
          .build();

  private static final Dialect CLOUDFLARE =
      Dialect.builder("cloudflare", "Cloudflare")
          .weekdays(WeekdayNumbering.SUNDAY_1)
          .reversedRange(ReversedRange.WRAPS_WRONGLY)
          .allow(NAMES, OPEN_STEP)
          .allow(LAST_DAY, BEFORE_LAST_DAY, LAST_WORKDAY, WORKDAY_BEFORE_LAST_DAY, NEAREST_WORKDAY)
          .allow(LAST_WEEKDAY, NTH_WEEKDAY, L_FOR_SATURDAY)
          .refuse(OVERSIZED_STEP, PADDING)
          .with(STEP_WITHIN_SPAN, LISTED_STAR_IS_LOWEST, SPECIALS_STAND_ALONE)
          .with(UPPER_CASE_DAY_SPECIALS, UPPER_CASE_WEEKDAY_SPECIALS)
          .utcOnly(true)
          .refusalCost("the API refuses the trigger and the deployment fails")
          .evidence("recorded answers of saffron, Cloudflare's parser")
          .build();

  private static final Dialect SYSTEMD =
      Dialect.builder("systemd", "systemd")
          .grammar(new CalendarGrammar())
          .layouts()
          .weekdays(WeekdayNumbering.MONDAY_1)
          .dayRule(DayRule.AND)
          .allow(NAMES, FULL_NAMES, OPEN_STEP, TRAILING_ZONE, LAST_DAY, BEFORE_LAST_DAY)
          .refuse(OVERSIZED_STEP, TABS, PADDING)
          .macros(CalendarGrammar.SHORTHANDS)
          .with(MACROS_IGNORE_CASE)
          .clockChange(SkippedTime.LOST, RepeatedTime.FIRST)
          .refusalCost("the line is ignored, and a timer with no other trigger does not load")
          .evidence("recorded answers of systemd 252 and 257")
          .build();

  private static final List<Dialect> COMMON =
      List.of(
          VIXIE,
          CRONIE,
          BUSYBOX,
          SUPERCRONIC,
          GITHUB,
          KUBERNETES,
          CLOUDNATIVE_PG,
          SPRING,
          QUARTZ,
          VERCEL,
          VERCEL_SCHEDULES,
          CLOUDFLARE,
          SYSTEMD);

  private Dialects() {}

  public static Optional<Dialect> byId(String id) {
    Optional<Dialect> common = find(COMMON, id);
    return common.isPresent() ? common : find(MoreDialects.all(), id);
  }

  public static List<Dialect> all() {
    List<Dialect> all = new ArrayList<>(COMMON);
    all.addAll(MoreDialects.all());
    return List.copyOf(all);
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Dialect dialect : all()) {
      ids.add(dialect.id());
    }
    return List.copyOf(ids);
  }

  private static Optional<Dialect> find(List<Dialect> dialects, String id) {
    for (Dialect dialect : dialects) {
      if (dialect.id().equals(id)) {
        return Optional.of(dialect);
      }
    }
    return Optional.empty();
  }

  public static Dialect vixie() {
    return VIXIE;
  }

  public static Dialect cronie() {
    return CRONIE;
  }

  public static Dialect busybox() {
    return BUSYBOX;
  }

  public static Dialect supercronic() {
    return SUPERCRONIC;
  }

  public static Dialect github() {
    return GITHUB;
  }

  public static Dialect kubernetes() {
    return KUBERNETES;
  }

  public static Dialect cloudNativePg() {
    return CLOUDNATIVE_PG;
  }

  public static Dialect spring() {
    return SPRING;
  }

  public static Dialect quartz() {
    return QUARTZ;
  }

  public static Dialect vercel() {
    return VERCEL;
  }

  public static Dialect vercelSchedules() {
    return VERCEL_SCHEDULES;
  }

  public static Dialect cloudflare() {
    return CLOUDFLARE;
  }

  public static Dialect systemd() {
    return SYSTEMD;
  }
}

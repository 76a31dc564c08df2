package dev.cronvet.schedule;

/** A way of writing that some dialects understand and others do not. */
public enum Syntax {
  /** Three-letter month and weekday names, in any case. */
  NAMES("MON"),
  FULL_NAMES("Monday"),
  /** From a value to the field's maximum. */
  OPEN_STEP("5/15"),
  /** A step with nothing before it, read as if a star stood there. */
  BARE_STEP("/15"),
  /** A step above the field's maximum, which matches only the first value. */
  OVERSIZED_STEP("*/90"),
  /** In place of a star, as a whole day field. */
  QUESTION_MARK("?"),
  /** In place of a star, in any field or list. */
  QUESTION_MARK_ANYWHERE("? ? * * *"),
  LAST_DAY("L"),
  BEFORE_LAST_DAY("L-3"),
  NEAREST_WORKDAY("15W"),
  LAST_WORKDAY("LW"),
  WORKDAY_BEFORE_LAST_DAY("L-3W"),
  LAST_WEEKDAY("5L"),
  NTH_WEEKDAY("5#3"),
  /** A lone {@code L} in the weekday field, which is every Saturday. */
  L_FOR_SATURDAY("* * L"),
  RANDOM("0~30"),
  HASH("H"),
  ZONE_PREFIX("CRON_TZ=UTC"),
  TRAILING_ZONE("... Asia/Tokyo"),
  /** A Go duration after {@code @every}. */
  EVERY("@every 5m"),
  REBOOT("@reboot"),
  EMPTY_ITEM("1,,2"),
  PLUS_SIGN("+5"),
  /** A star that opens a range, whose end is ignored. */
  STAR_RANGE("*-5"),
  /** Tabs between fields. */
  TABS("tab"),
  /** White space before the first field or after the last. */
  PADDING("outer spaces");

  private final String example;

  Syntax(String example) {
    this.example = example;
  }

  public String example() {
    return example;
  }
}

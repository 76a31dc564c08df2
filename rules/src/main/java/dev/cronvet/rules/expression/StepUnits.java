package dev.cronvet.rules.expression;

import dev.cronvet.schedule.Field;
import dev.cronvet.text.Counts;

/** The units in which each field's steps count. */
final class StepUnits {
  private StepUnits() {}

  /** Such as "45 minutes". */
  static String length(Field field, int count) {
    return Counts.of(count, field == Field.DAY || field == Field.WEEKDAY ? "day" : field.label());
  }

  /** The period after which the field starts again. */
  static String cycle(Field field) {
    return switch (field) {
      case SECOND -> "minute";
      case MINUTE -> "hour";
      case HOUR -> "day";
      case DAY -> "month";
      case WEEKDAY -> "week";
      case MONTH, YEAR -> "year";
    };
  }
}

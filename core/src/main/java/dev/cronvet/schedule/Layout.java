package dev.cronvet.schedule;

import static dev.cronvet.schedule.Field.DAY;
import static dev.cronvet.schedule.Field.HOUR;
import static dev.cronvet.schedule.Field.MINUTE;
import static dev.cronvet.schedule.Field.MONTH;
import static dev.cronvet.schedule.Field.SECOND;
import static dev.cronvet.schedule.Field.WEEKDAY;
import static dev.cronvet.schedule.Field.YEAR;

import java.util.List;

/** An order of fields. Seconds that are left out are 0; any other field is then unrestricted. */
public enum Layout {
  FIVE(MINUTE, HOUR, DAY, MONTH, WEEKDAY),
  SECONDS_FIRST(SECOND, MINUTE, HOUR, DAY, MONTH, WEEKDAY),
  SECONDS_FIRST_NO_WEEKDAY(SECOND, MINUTE, HOUR, DAY, MONTH),
  SECONDS_FIRST_YEAR_LAST(SECOND, MINUTE, HOUR, DAY, MONTH, WEEKDAY, YEAR),
  YEAR_LAST(MINUTE, HOUR, DAY, MONTH, WEEKDAY, YEAR),
  SECONDS_LAST(MINUTE, HOUR, DAY, MONTH, WEEKDAY, SECOND),
  SECONDS_THEN_YEAR_LAST(MINUTE, HOUR, DAY, MONTH, WEEKDAY, SECOND, YEAR);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
  private final List<Field> fields;

  Layout(Field... fields) {
    this.fields = List.of(fields);
  }

  public List<Field> fields() {
    return fields;
  }
}

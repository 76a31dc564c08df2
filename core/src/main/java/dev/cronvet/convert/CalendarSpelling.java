package dev.cronvet.convert;

import dev.cronvet.schedule.DaySpecial;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.Values;
import dev.cronvet.words.English;
import java.util.function.IntFunction;

/** Spells a timetable as a calendar event, such as {@code Mon..Fri *-*-* 09:00:00}. */
final class CalendarSpelling {
  private CalendarSpelling() {}

  static String of(Timetable table, Dialect dialect) {
    String weekdays = "";
    if (table.restricts(Field.WEEKDAY)) {
      IntFunction<String> name = day -> English.weekday(day).substring(0, 3);
      weekdays =
          String.join(",", CronSpelling.weekdays(table.get(Field.WEEKDAY), dialect, "..", name))
              + " ";
    }
    String date =
        numbers(table.get(Field.YEAR)) + "-" + numbers(table.get(Field.MONTH)) + days(table);
    String time = numbers(table.get(Field.HOUR)) + ":" + numbers(table.get(Field.MINUTE));
    return weekdays + date + " " + time + ":" + numbers(table.get(Field.SECOND));
  }

  private static String days(Timetable table) {
    Values fromEnd = Values.of(Field.DAY);
    for (DaySpecial special : table.specials(Field.DAY)) {
      if (special instanceof DaySpecial.LastDay last && last.offset() < Field.DAY.max()) {
        fromEnd = fromEnd.with(last.offset() + 1);
      }
    }
    return fromEnd.isEmpty() ? "-" + numbers(table.get(Field.DAY)) : "~" + list(fromEnd);
  }

  private static String numbers(Values values) {
    if (values.isFull()) {
      return "*";
    }
    // systemd loses runs when an open step overshoots its field, so only even steps are left open.
    if (values.isEven() && values.size() > 2) {
      return padded(values.first()) + "/" + values.stride();
    }
    if (values.stride() > 1 && values.size() > 4) {
      return padded(values.first()) + ".." + padded(values.last()) + "/" + values.stride();
    }
    return list(values);
  }

  private static String list(Values values) {
    return String.join(",", CronSpelling.ranges(values.runs(), "..", CalendarSpelling::padded));
  }

  private static String padded(int value) {
    return (value < 10 ? "0" : "") + value;
  }
}

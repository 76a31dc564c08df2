package dev.cronvet.words;

import dev.cronvet.schedule.DaySpecial;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.Values;
import dev.cronvet.text.Counts;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Small pieces of English that descriptions and findings share. */
public final class English {
  private English() {}

  /** Such as "a, b and c". */
  public static String list(List<String> entries) {
    return list(entries, " and ");
  }

  /** Such as "a, b or c". */
  public static String anyOf(List<String> entries) {
    return list(entries, " or ");
  }

  /** The same list, as {@link #values} or {@link #days} gave it, as alternatives. */
  public static String anyOf(String list) {
    return list.replace(" and ", " or ");
  }

  /** Each in backticks. */
  public static List<String> code(List<String> entries) {
    return entries.stream().map(entry -> "`" + entry + "`").toList();
  }

  static String list(List<String> entries, String conjunction) {
    int last = entries.size() - 1;
    return last <= 0
        ? String.join("", entries)
        : String.join(", ", entries.subList(0, last)) + conjunction + entries.get(last);
  }

  /** In the largest unit that divides it, such as "90 minutes". */
  public static String duration(Duration duration) {
    long seconds = duration.toSeconds();
    if (duration.toMillisPart() != 0) {
      return Counts.of(duration.toMillis(), "millisecond");
    }
    if (seconds % 60 != 0 || seconds == 0) {
      return Counts.of(seconds, "second");
    }
    if (seconds % 3600 != 0) {
      return Counts.of(duration.toMinutes(), "minute");
    }
    return duration.toHoursPart() != 0
        ? Counts.of(duration.toHours(), "hour")
        : Counts.of(duration.toDays(), "day");
  }

  /** 0 is Sunday. */
  public static String weekday(int day) {
    return capitalised(DayOfWeek.SUNDAY.plus(day));
  }

  public static String month(int month) {
    return capitalised(Month.of(month));
  }

  /** Such as "14 March 2027". */
  public static String date(LocalDate date) {
    return date.getDayOfMonth() + " " + month(date.getMonthValue()) + " " + date.getYear();
  }

  /** The values as people say them: ":00 and :45", "1st to 7th", "Monday to Friday". */
  public static String values(Values values) {
    return series(values, value -> value(values.field(), value));
  }

  /** The values as bare numbers. */
  public static String numbers(Values values) {
    return series(values, Integer::toString);
  }

  /** What one day field picks, specials included: "the 1st and the last day". */
  public static String days(Timetable table, Field field) {
    List<String> entries = new ArrayList<>();
    Values values = table.get(field);
    if (!values.isEmpty()) {
      entries.add((field == Field.DAY ? "the " : "") + values(values));
    }
    for (DaySpecial special : table.specials(field)) {
      entries.add("the " + special(special));
    }
    return list(entries);
  }

  private static String series(Values values, IntFunction<String> name) {
    return list(Series.of(values, " to ", name), Series.isElided(values) ? " " : " and ");
  }

  private static String value(Field field, int value) {
    return switch (field) {
      case MINUTE -> (value < 10 ? ":0" : ":") + value;
      case DAY -> ordinal(value);
      case MONTH -> month(value);
      case WEEKDAY -> weekday(value);
      case SECOND, HOUR, YEAR -> Integer.toString(value);
    };
  }

  private static String special(DaySpecial special) {
    if (special instanceof DaySpecial.LastDay last) {
      return lastDay(last.offset());
    }
    if (special instanceof DaySpecial.LastWorkday last) {
      return last.offset() == 0 ? "last weekday" : "weekday nearest the " + lastDay(last.offset());
    }
    if (special instanceof DaySpecial.NearestWorkday nearest) {
      return "weekday nearest the " + ordinal(nearest.day());
    }
    if (special instanceof DaySpecial.LastWeekday last) {
      return "last " + weekday(last.weekday());
    }
    DaySpecial.NthWeekday nth = (DaySpecial.NthWeekday) special;
    List<String> places = List.of("first", "second", "third", "fourth", "fifth");
    String place = nth.nth() <= places.size() ? places.get(nth.nth() - 1) : ordinal(nth.nth());
    return place + " " + weekday(nth.weekday());
  }

  private static String lastDay(int offset) {
    return (offset == 0 ? "" : ordinal(offset + 1) + "-") + "last day";
  }

  private static String ordinal(int number) {
    int digit = number / 10 % 10 == 1 ? 0 : number % 10;
    return number + (digit >= 1 && digit <= 3 ? List.of("st", "nd", "rd").get(digit - 1) : "th");
  }

  private static String capitalised(Enum<?> constant) {
    return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
  }
}

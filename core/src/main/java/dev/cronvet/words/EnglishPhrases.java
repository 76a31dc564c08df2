package dev.cronvet.words;

import dev.cronvet.schedule.DayJoin;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.Values;
import dev.cronvet.text.Counts;
import java.time.Duration;
import java.util.List;

/** Puts the time first: "at 09:00 on Monday to Friday". */
final class EnglishPhrases implements Phrases {
  @Override
  public String refused() {
    return "not a valid schedule";
  }

  @Override
  public String never() {
    return "never";
  }

  @Override
  public String atStartUp() {
    return "once, at start-up";
  }

  @Override
  public String unknown() {
    return "at times that cronvet does not work out";
  }

  @Override
  public String interval(Duration period) {
    String length = English.duration(period);
    return "every "
        + (length.startsWith("1 ") ? length.substring(2) : length)
        + ", not aligned to the clock";
  }

  @Override
  public String at(List<String> times) {
    return "at " + English.list(times);
  }

  @Override
  public String every(int count, Field unit) {
    return "every " + (count == 1 ? unit.label() : Counts.of(count, unit.label()));
  }

  @Override
  public String startingAt(String rhythm, String first) {
    return rhythm + " from " + first;
  }

  @Override
  public String startingAt(String rhythm, Values values) {
    return rhythm + " starting " + at(Values.of(values.field(), values.first()));
  }

  @Override
  public String eachCycleAt(Values values) {
    return (values.field() == Field.SECOND ? "every minute " : "every hour ") + at(values);
  }

  private static String at(Values values) {
    String unit = values.size() == 1 ? "second " : "seconds ";
    return "at " + (values.field() == Field.SECOND ? unit : "") + English.values(values);
  }

  @Override
  public String within(String rhythm, List<Window> windows) {
    return rhythm
        + " "
        + English.list(windows.stream().map(w -> "from " + w.first() + " to " + w.last()).toList());
  }

  @Override
  public String inHours(String rhythm, Values hours) {
    String hourly = "every hour ";
    return (rhythm.startsWith(hourly) ? rhythm.substring(hourly.length()) : rhythm)
        + " in hours "
        + English.values(hours);
  }

  @Override
  public String withSeconds(String minutes, Values seconds) {
    return seconds.isEven() && seconds.first() == 0
        ? minutes + " (" + every(seconds.stride(), Field.SECOND) + " of that minute)"
        : minutes + " (" + at(seconds) + ")";
  }

  @Override
  public String onDates(String times, Timetable table, boolean clockTimes) {
    String dates = dates(table);
    String years =
        table.restricts(Field.YEAR) ? " in " + English.values(table.get(Field.YEAR)) : "";
    boolean daily = !table.restricts(Field.DAY) && !table.restricts(Field.WEEKDAY);
    return times + (daily && clockTimes ? " every day" : "") + dates + years;
  }

  private static String dates(Timetable table) {
    String inMonths =
        table.restricts(Field.MONTH) ? " in " + English.values(table.get(Field.MONTH)) : "";
    boolean weekly = table.specials(Field.WEEKDAY).isEmpty();
    String weekdays = English.days(table, Field.WEEKDAY);
    if (!table.restricts(Field.DAY)) {
      return table.restricts(Field.WEEKDAY)
          ? " on " + weekdays + (weekly ? inMonths : ofMonths(table))
          : inMonths;
    }
    String days = " on " + English.days(table, Field.DAY) + ofMonths(table);
    if (!table.restricts(Field.WEEKDAY)) {
      boolean late = table.get(Field.DAY).size() == 1 && table.get(Field.DAY).first() > 28;
      return days
          + (late && inMonths.isEmpty() && table.specials(Field.DAY).isEmpty()
              ? " that has one"
              : "");
    }
    if (table.join() == DayJoin.OR) {
      return days + ", and also " + (weekly ? "every " : "on ") + weekdays + inMonths;
    }
    return days + ", but only if it is " + (weekly ? "a " : "") + English.anyOf(weekdays);
  }

  private static String ofMonths(Timetable table) {
    return " of "
        + (table.restricts(Field.MONTH) ? English.values(table.get(Field.MONTH)) : "every month");
  }

  @Override
  public String asExample(String description, List<Field> picked) {
    return description
        + ", for example: the scheduler picks the "
        + English.list(picked.stream().map(Field::label).toList());
  }
}

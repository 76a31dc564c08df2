package dev.cronvet.words;

import dev.cronvet.schedule.DayJoin;
import dev.cronvet.schedule.DaySpecial;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.schedule.Values;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Puts the date first: 毎週月曜〜金曜の09:00. */
final class JapanesePhrases implements Phrases {
  @Override
  public String refused() {
    return "無効なスケジュール";
  }

  @Override
  public String never() {
    return "実行されない";
  }

  @Override
  public String atStartUp() {
    return "起動時に1回";
  }

  @Override
  public String unknown() {
    return "実行時刻は算出できない";
  }

  @Override
  public String interval(Duration period) {
    return count(period.toDays(), "日")
        + count(period.toHoursPart(), "時間")
        + count(period.toMinutesPart(), "分")
        + count(period.toSecondsPart(), "秒")
        + "ごと（開始時点から数える）";
  }

  private static String count(long number, String unit) {
    return number == 0 ? "" : number + unit;
  }

  @Override
  public String at(List<String> times) {
    return String.join("、", times);
  }

  @Override
  public String every(int count, Field unit) {
    return unit == Field.HOUR
        ? count + "時間ごと"
        : count == 1 ? "毎" + unit(unit) : count + unit(unit) + "ごと";
  }

  @Override
  public String startingAt(String rhythm, String first) {
    return first + "から" + rhythm;
  }

  @Override
  public String startingAt(String rhythm, Values values) {
    return startingAt(rhythm, eachCycleAt(Values.of(values.field(), values.first())));
  }

  @Override
  public String eachCycleAt(Values values) {
    return (values.field() == Field.SECOND ? "毎分" : "毎時") + values(values);
  }

  @Override
  public String within(String rhythm, List<Window> windows) {
    return at(windows.stream().map(w -> w.first() + "〜" + w.last()).toList()) + "の間、" + rhythm;
  }

  @Override
  public String inHours(String rhythm, Values hours) {
    return values(hours) + "台に" + rhythm;
  }

  @Override
  public String withSeconds(String minutes, Values seconds) {
    return seconds.isEven() && seconds.first() == 0
        ? minutes + "（その1分間は" + every(seconds.stride(), Field.SECOND) + "）"
        : minutes + "（" + values(seconds) + "）";
  }

  @Override
  public String onDates(String times, Timetable table, boolean clockTimes) {
    String years = table.restricts(Field.YEAR) ? values(table.get(Field.YEAR)) + "の" : "";
    boolean oneDate = table.get(Field.MONTH).size() == 1 && table.restricts(Field.DAY);
    String months =
        table.restricts(Field.MONTH) ? values(table.get(Field.MONTH)) + (oneDate ? "" : "の") : "";
    if (!table.restricts(Field.DAY) && !table.restricts(Field.WEEKDAY)) {
      boolean bounded = !(years + months).isEmpty();
      return years + months + (clockTimes ? "毎日" : bounded ? "毎日、" : "") + times;
    }
    return years
        + months
        + dates(table, months.isEmpty() ? "毎月" : "")
        + (clockTimes ? "の" : "、")
        + times;
  }

  private static String dates(Timetable table, String monthly) {
    String weekdays = days(table, Field.WEEKDAY);
    boolean weekly = table.specials(Field.WEEKDAY).isEmpty();
    if (!table.restricts(Field.DAY)) {
      return (weekly ? "毎週" : monthly) + weekdays;
    }
    String days = monthly + days(table, Field.DAY);
    if (!table.restricts(Field.WEEKDAY)) {
      return days;
    }
    return table.join() == DayJoin.OR
        ? days + "および" + (weekly ? "毎週" : "") + weekdays
        : days + "のうち" + weekdays + "に当たる日";
  }

  private static String days(Timetable table, Field field) {
    List<String> entries = new ArrayList<>();
    if (!table.get(field).isEmpty()) {
      entries.add(values(table.get(field)));
    }
    table.specials(field).forEach(special -> entries.add(special(special)));
    return String.join("、", entries);
  }

  private static String special(DaySpecial special) {
    if (special instanceof DaySpecial.LastDay last) {
      return lastDay(last.offset());
    }
    if (special instanceof DaySpecial.LastWorkday last) {
      return last.offset() == 0 ? "最終平日" : lastDay(last.offset()) + "に最も近い平日";
    }
    if (special instanceof DaySpecial.NearestWorkday nearest) {
      return nearest.day() + "日に最も近い平日";
    }
    if (special instanceof DaySpecial.LastWeekday last) {
      return "最終" + weekday(last.weekday());
    }
    DaySpecial.NthWeekday nth = (DaySpecial.NthWeekday) special;
    return "第" + nth.nth() + weekday(nth.weekday());
  }

  private static String lastDay(int offset) {
    return offset == 0 ? "末日" : "末日の" + offset + "日前";
  }

  private static String values(Values values) {
    Field field = values.field();
    return String.join(
        "、",
        Series.of(
            values, "〜", value -> field == Field.WEEKDAY ? weekday(value) : value + unit(field)));
  }

  private static String weekday(int day) {
    return "日月火水木金土".charAt(day) + "曜";
  }

  private static String unit(Field field) {
    return switch (field) {
      case SECOND -> "秒";
      case MINUTE -> "分";
      case HOUR -> "時";
      case DAY -> "日";
      case MONTH -> "月";
      case WEEKDAY -> "曜日";
      case YEAR -> "年";
    };
  }

  @Override
  public String asExample(String description, List<Field> picked) {
    String units = String.join("・", picked.stream().map(JapanesePhrases::unit).toList());
    return "例: " + description + "（" + units + "はスケジューラーが決める）";
  }
}

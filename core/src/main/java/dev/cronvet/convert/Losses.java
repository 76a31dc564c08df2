package dev.cronvet.convert;

import dev.cronvet.schedule.DayJoin;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Syntax;
import dev.cronvet.schedule.Timetable;
import dev.cronvet.words.English;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Names what a dialect cannot say, by trying each part of a timetable on its own. */
final class Losses {
  private Losses() {}

  static List<String> of(Timetable table, Dialect dialect) {
    List<String> losses = new ArrayList<>();
    String title = dialect.title();
    if (table.zone().isPresent()
        && !dialect.supports(Syntax.ZONE_PREFIX)
        && !dialect.supports(Syntax.TRAILING_ZONE)) {
      losses.add(
          title + " takes no zone in the expression, so " + table.zone().get() + " would be lost");
    }
    if (!canSay(table, Field.SECOND, dialect)) {
      losses.add(title + " has no seconds field");
    }
    if (!canSay(table, Field.YEAR, dialect)) {
      losses.add(title + " cannot keep to the years " + English.numbers(table.get(Field.YEAR)));
    }
    boolean eachDayField = true;
    for (Field field : List.of(Field.DAY, Field.WEEKDAY)) {
      if (!canSay(table, field, dialect)) {
        eachDayField = false;
        losses.add(title + " cannot pick " + English.days(table, field) + " of a month");
      }
    }
    Timetable days = with(with(daily(), table, Field.DAY), table, Field.WEEKDAY);
    if (eachDayField && table.join() == DayJoin.OR && !dialect.dayRule().canOr()) {
      losses.add(title + " cannot run when either the day of the month or the weekday matches");
    } else if (eachDayField && table.join() == DayJoin.AND && !canSay(days, dialect)) {
      losses.add(title + " cannot require both a day of the month and a weekday");
    }
    return losses.isEmpty()
        ? List.of(title + " cannot combine these fields in one expression")
        : List.copyOf(losses);
  }

  private static boolean canSay(Timetable table, Field field, Dialect dialect) {
    return canSay(with(daily(), table, field), dialect);
  }

  private static boolean canSay(Timetable table, Dialect dialect) {
    return ExpressionWriter.write(table, dialect, "").isPresent();
  }

  private static Timetable with(Timetable base, Timetable source, Field field) {
    return base.with(source.get(field), source.specials(field));
  }

  private static Timetable daily() {
    return Timetable.every(Duration.ofDays(1)).orElseThrow();
  }
}

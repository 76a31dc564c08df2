package dev.cronvet.scanners.jvm.code;

import dev.cronvet.model.Trigger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** Puts fixed rates and delays into words. */
public final class Intervals {
  private static final List<ChronoUnit> UNITS =
      List.of(
          ChronoUnit.DAYS,
          ChronoUnit.HOURS,
          ChronoUnit.MINUTES,
          ChronoUnit.SECONDS,
          ChronoUnit.MILLIS);
  private static final List<String> SUFFIXES = List.of("d", "h", "m", "s", "ms");
  private static final List<String> WORDS =
      List.of("day", "hour", "minute", "second", "millisecond");

  private Intervals() {}

  /**
   * The trigger that an attribute such as {@code fixedDelay} sets.
   *
   * @param unit that of a bare number
   */
  public static Trigger trigger(String attribute, Outcome value, ChronoUnit unit) {
    if (!(value instanceof Outcome.Known known)) {
      return ((Outcome.Unknown) value).asTrigger();
    }
    String length = words(known.text().value().strip(), unit);
    String description;
    if (attribute.startsWith("initial")) {
      description = "once, " + length + " after start-up";
    } else if (attribute.contains("Delay") || attribute.contains("delay")) {
      description = length + " after each run ends";
    } else {
      description = "every " + (length.startsWith("1 ") ? length.substring(2) : length);
    }
    return new Trigger.NoCalendar(known.text(), description);
  }

  /** In the largest unit that measures it exactly; a form that we do not know stays as it is. */
  private static String words(String text, ChronoUnit unit) {
    try {
      long millis = duration(text, unit).toMillis();
      int index = 0;
      while (millis % UNITS.get(index).getDuration().toMillis() != 0) {
        index++;
      }
      long count = millis / UNITS.get(index).getDuration().toMillis();
      return millis == 0 ? "0 seconds" : count + " " + WORDS.get(index) + (count == 1 ? "" : "s");
    } catch (DateTimeException | NumberFormatException | ArithmeticException unknownForm) {
      return text;
    }
  }

  private static Duration duration(String text, ChronoUnit unit) {
    int digits = 0;
    while (digits < text.length() && Character.isDigit(text.charAt(digits))) {
      digits++;
    }
    int suffix = SUFFIXES.indexOf(text.substring(digits).toLowerCase(Locale.ROOT));
    if (suffix < 0 && digits < text.length()) {
      return Duration.parse(digits == 0 ? text : "PT" + text);
    }
    return Duration.of(Long.parseLong(text, 0, digits, 10), suffix < 0 ? unit : UNITS.get(suffix));
  }
}

package dev.cronvet.schedule;

import java.util.List;

/**
 * A word such as {@code @daily} that stands for a whole expression.
 *
 * @param meaning five crontab fields, or six with seconds first; {@code ~} is a value that the
 *     scheduler picks, and two restricted day fields must both match
 */
public record Macro(String name, String meaning) {
  /** The macros that nearly every cron shares. */
  public static final List<Macro> STANDARD =
      List.of(
          new Macro("@yearly", "0 0 1 1 *"),
          new Macro("@annually", "0 0 1 1 *"),
          new Macro("@monthly", "0 0 1 * *"),
          new Macro("@weekly", "0 0 * * 0"),
          new Macro("@daily", "0 0 * * *"),
          new Macro("@midnight", "0 0 * * *"),
          new Macro("@hourly", "0 * * * *"));

  /** K8up's macros, which spread jobs over their period. */
  public static final List<Macro> RANDOM =
      List.of(
          new Macro("@yearly-random", "~ ~ 1~27 ~ *"),
          new Macro("@annually-random", "~ ~ 1~27 ~ *"),
          new Macro("@monthly-random", "~ ~ 1~27 * *"),
          new Macro("@weekly-random", "~ ~ * * 0~6"),
          new Macro("@daily-random", "~ ~ * * *"),
          new Macro("@hourly-random", "~ * * * *"));
}

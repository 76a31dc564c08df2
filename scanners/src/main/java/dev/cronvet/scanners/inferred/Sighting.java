package dev.cronvet.scanners.inferred;

import static java.util.Objects.requireNonNullElse;

import dev.cronvet.schedule.dialects.Dialects;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.ScheduleText;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cron text that stands by itself on a line: between quotes, after a key, or before a command.
 *
 * @param key the name that the line gives it, as in {@code ${BACKUP_CRON:-0 3 * * *}}, or empty
 * @param entry whether a command follows it, as in a crontab
 */
public record Sighting(Literal text, String key, boolean entry) {
  static final int LONGEST_LINE = 1000;
  private static final Pattern FIVE_FIELDS =
      Pattern.compile("(?:\\w*TZ=\\S++ )?+(?:\\S++ ++){4}\\S++");

  /** A key and its sign, a flag, or Docker's {@code ENV}; then a quote, if there is one. */
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "(?:(?<![\\w.-])([\\w.-]++)[\"'\\]]{0,2}+\\s*+(?:=>|:[-=]?+|[?:]?+=|>(?:<!\\[CDATA\\[)?+)"
              + "|(?:--|ENV |\\| ?+(?=default))([\\w.-]++)[ (]|^\\s*+(?:- )?+|echo |(?=\\\\?+[\"'`]))[\\s\\h]*+(?:\\\\?+[\"'`])?+ ?+$");

  /** A systemd timer's time may have no star, so only its key shows it. NixOS has two more. */
  private static final Pattern CALENDAR =
      Pattern.compile(
          "(?<![\\w.-])((?i:[\\w.-]*?on_?calendar)|[\\w.-]*?\\b(?:startAt|dates)(?= = \"))\"?+ *+[:=] *+(?:lib\\.mk\\w++ )?+[\"']?+([\\w*][\\w*:,./~ -]*+)(?<! )(?:[\"']|$)");

  private static final Pattern END = Pattern.compile("\\s*+(?:$|\\\\?+[\"'`]|[<}#]|]]>|; )");
  private static final Pattern COMMAND = Pattern.compile("\\s++[/a-z$.~]");

  /** In the order written, comments included. */
  public static List<Sighting> in(Source source) {
    BitSet lines = CronSieve.ANY.linesOf(source);
    List<Sighting> found = new ArrayList<>();
    for (int number = lines.nextSetBit(0); number >= 0; number = lines.nextSetBit(number + 1)) {
      Place line = source.line(number);
      if (line.span().length() <= LONGEST_LINE) {
        addFrom(Literal.at(line), found);
      }
    }
    return found;
  }

  private static void addFrom(Literal line, List<Sighting> found) {
    String text = line.value();
    Matcher timer = CALENDAR.matcher(text);
    if (timer.find()
        && isCalendarKey(timer.group(1), line.place().path())
        && Dialects.byId("systemd").orElseThrow().read(timer.group(2)).problems().isEmpty()) {
      found.add(new Sighting(line.substring(timer.start(2), timer.end(2)), timer.group(1), false));
      return;
    }
    for (Matcher shape = ScheduleText.within(text); shape.find(); ) {
      int start = shape.start();
      int comment = shape.group().indexOf(" #");
      int last =
          comment < 0
              ? shape.end()
              : start + shape.group().substring(0, comment).stripTrailing().length();
      int afterFive = endOfFields(text, start, last);
      boolean entry =
          afterFive > 0
              && COMMAND.matcher(text).region(afterFive, text.length()).lookingAt()
              && !text.substring(afterFive)
                  .matches("(?i)\\s++(?:mon|tue|wed|thu|fri|sat|sun)\\b.*");
      int end = entry ? afterFive : last;
      Matcher leadIn = LEAD_IN.matcher(text.substring(Math.max(0, start - 200), start));
      if (text.substring(start, end).matches(".*[*?].*|[@cr].*")
          && (entry || END.matcher(text).region(end, text.length()).lookingAt())
          && leadIn.find()) {
        String key = requireNonNullElse(leadIn.group(1), requireNonNullElse(leadIn.group(2), ""));
        found.add(new Sighting(line.substring(start, end), key, entry));
      }
    }
  }

  private static boolean isCalendarKey(String key, String path) {
    return key.matches(
        path.endsWith(".nix") ? "(?i).*(?:calendar|startAt|dates)" : "(?i).*calendar");
  }

  /** Whether its key says that it is a systemd timer's. */
  boolean isCalendar() {
    return isCalendarKey(key, place().path());
  }

  /** Where the fifth field ends, or 0 if there are fewer. */
  private static int endOfFields(String text, int start, int end) {
    Matcher five = FIVE_FIELDS.matcher(text).region(start, end);
    return five.lookingAt() ? five.end() : 0;
  }

  /** Whether its line sends it to a crontab. */
  boolean isInstalled() {
    String line = place().source().line(place().line()).text();
    return entry && line.matches(".*(?:\\| *+(?:sudo )?crontab|>.*cron).*");
  }

  public Place place() {
    return text.place();
  }

  int start() {
    return place().span().start();
  }
}

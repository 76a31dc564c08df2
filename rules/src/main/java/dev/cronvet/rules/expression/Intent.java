package dev.cronvet.rules.expression;

import dev.cronvet.model.Comment;
import dev.cronvet.model.Job;
import dev.cronvet.schedule.Values;
import java.util.Locale;

/** A surprising behaviour that a comment can show to be meant, and the phrases that do so. */
public enum Intent {
  PARKED(
      "disabl*|deactivat*|never|manual*|by hand|on demand|on-demand|on purpose|deliberate*|intentional*"
          + "|park*|paus*|suspend*|impossible|invalid date|nonexistent|non-existent|not exist|n't exist"
          + "|no such|placeholder|dummy|not run|n't run|not fire|n't fire|not trigger*|n't trigger*"
          + "|not schedul*|unschedul*|turn off|turned off|switched off|prevent*|ad hoc|ad-hoc|adhoc"
          + "|feb 30*|feb 31*|february 30*|february 31*|30 feb*|31 feb*|30th feb*|31st feb*"
          + "|30th of feb*|31st of feb*"
          + "|無効|停止|手動|実行しない|実行されない|動かさない|存在しない|ダミー|2月30|2月31"
          + "|禁用|停用|暂停|暫停|手动|永不|不执行|不会执行|不触发|不会触发|不存在|不運行|不运行"),
  PARKED_BY_NAME("never*|disabled|manual|adhoc|ad-hoc|on-demand|ondemand"),
  EVERY_MINUTE(
      "every minute|each minute|every 1 min*|every single minute|once a minute|per minute|minutely"
          + "|every min|毎分|1分ごと|1分毎|1分おき|1分間隔|每分|每1分|每一分|每隔1分|每隔一分"),
  EVERY_SECOND(
      "every second|each second|every 1 sec*|once a second|per second|every sec"
          + "|毎秒|1秒ごと|1秒毎|1秒おき|1秒間隔|每秒|每1秒|每一秒|每隔1秒|每隔一秒"),
  HOURLY("hourly|every hour|each hour|seconds first|毎時|1時間ごと|每小时|每小時"),
  EITHER_DAY(
      "and also|as well as|either|plus every|and every|and each|and on the|or on the|and on mon*|and on tue*|and on wed*|and on thu*|and on fri*|and on sat*|and on sun*|or every|or any|ored|or'd"
          + "|および|及び|または|と毎週|と毎月|以及|和每|及每|或"),
  BOTH_DAYS(
      "if it|if that|only if|only when|that fall*|which fall*|falling on|falls on|odd|anded|and'd"
          + "|かつ|奇数|に当たる|且|单数|單數"),
  APPROXIMATE(
      "roughly|approx*|about every|around every|every ~*|~ every|or so|uneven*|irregular*|odd day*"
          + "|odd-numbered|even day*|even-numbered|restarts each|resets each|resets at"
          + "|約|およそ|ほぼ|だいたい|奇数日|偶数日|大约|大約|左右|大概"),
  SKIPPED_MONTHS(
      "skip*|leap|months with|months that|long months|31-day|except feb*|not in feb*"
          + "|うるう|閏|大の月|のある月|がある月|闰|大月|跳过"),
  CLOCK_CHANGE(
      "dst|daylight|summer time|summertime|clock change*|clocks change|clocks go"
          + "|夏時間|サマータイム|夏令时|夏令時");

  /** What marks a line as a key to the fields, which states nothing about the job below it. */
  private static final String LEGEND = "0-6|0 - 6|0-7|0 - 7|0-59|0 - 59|0-23|0 - 23|1 - 31|1 - 12";

  /** Separated by bars. A final star lets the word go on. */
  private final String phrases;

  Intent(String phrases) {
    this.phrases = phrases;
  }

  public boolean isStatedBy(Job job) {
    return isIn(textOf(job));
  }

  boolean isIn(String text) {
    return holdsAny(text.toLowerCase(Locale.ROOT), phrases);
  }

  /** Whether the comments give each of the values as a number, as "at :00 and :45" does. */
  static boolean areListedBy(Job job, Values values) {
    Values missing = values;
    for (String digits : textOf(job).split("\\D++", -1)) {
      if (!digits.isEmpty() && digits.length() <= 2) {
        missing = missing.without(Values.of(values.field(), Integer.parseInt(digits)));
      }
    }
    return missing.isEmpty();
  }

  /** The comments beside a job, without the lines that say nothing of it. */
  static String textOf(Job job) {
    StringBuilder text = new StringBuilder();
    for (Comment comment : job.comments()) {
      for (String line : comment.text().split("\n", -1)) {
        // The reason in an ignore comment is for people, and would leave that comment unused.
        int directive = line.indexOf("cronvet:");
        String prose = directive < 0 ? line : line.substring(0, directive);
        // A line with stars is a schedule that has been commented out.
        if (!holdsAny(prose, LEGEND) && !prose.contains("* *")) {
          text.append(prose).append('\n');
        }
      }
    }
    return text.toString();
  }

  private static boolean holdsAny(String text, String phrases) {
    for (String phrase : phrases.split("\\|", -1)) {
      if (holds(text, phrase.replace("*", ""), phrase.endsWith("*"))) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(String text, String phrase, boolean mayGoOn) {
    boolean suffix = phrase.startsWith("n't");
    for (int at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
      if ((suffix || isBoundary(text, at)) && (mayGoOn || isBoundary(text, at + phrase.length()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBoundary(String text, int at) {
    return at == 0
        || at == text.length()
        || !isAlphanumeric(text.charAt(at - 1))
        || !isAlphanumeric(text.charAt(at));
  }

  private static boolean isAlphanumeric(char c) {
    return c < 128 && Character.isLetterOrDigit(c);
  }
}

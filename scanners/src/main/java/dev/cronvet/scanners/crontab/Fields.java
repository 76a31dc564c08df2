package dev.cronvet.scanners.crontab;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells the words of a schedule from those of a command, whether or not they are valid. */
final class Fields {
  static final int USUAL = 5;
  static final int MOST = 7;

  private static final Pattern PATH = Pattern.compile("~?/\\D.*|~/");
  private static final String WEEKDAYS =
      " monday tuesday wednesday thursday friday saturday sunday";
  private static final String MONTHS =
      " january february march april may june july august september october november december";
  private static final String MACROS =
      " @reboot @yearly @annually @monthly @weekly @daily @midnight @hourly ";

  private Fields() {}

  static boolean isKnownMacro(String word) {
    return MACROS.contains(" " + word.toLowerCase(Locale.ROOT) + " ");
  }

  /** How many of the words at the start of a line were meant as its schedule. */
  static int count(List<String> words) {
    String first = words.get(0);
    if (first.startsWith("@")) {
      return first.equals("@every") ? Math.min(2, words.size()) : 1;
    }
    if (!resemblesField(first)) {
      return 0;
    }
    int count = 1;
    int odd = 0;
    for (int i = 1; i < Math.min(USUAL, words.size()) && odd < 2; i++) {
      if (resemblesField(words.get(i))) {
        count = i + 1;
      } else {
        odd++;
      }
    }
    while (count >= USUAL && count < Math.min(MOST, words.size()) && isExtra(words.get(count))) {
      count++;
    }
    return count;
  }

  private static boolean resemblesField(String word) {
    char first = word.charAt(0);
    boolean redirects = word.indexOf('>') >= 0;
    return (!redirects && (first == '*' || Character.isDigit(first)))
        || isField(word, WEEKDAYS + MONTHS);
  }

  /** A sixth or seventh field is a weekday or a year, so {@code jan} there is a user. */
  private static boolean isExtra(String word) {
    return isField(word, WEEKDAYS);
  }

  private static boolean isField(String word, String names) {
    boolean hasValue = false;
    int at = 0;
    while (at < word.length()) {
      int end = at;
      while (end < word.length() && Character.isLetter(word.charAt(end))) {
        end++;
      }
      if (end > at) {
        String letters = word.substring(at, end);
        boolean isName = end - at >= 3 && names.contains(" " + letters.toLowerCase(Locale.ROOT));
        if (!isName && !List.of("L", "W", "LW", "H").contains(letters)) {
          return false;
        }
        hasValue = true;
        at = end;
      } else {
        char next = word.charAt(at++);
        if ("0123456789*?~".indexOf(next) >= 0) {
          hasValue = true;
        } else if (",-/#".indexOf(next) < 0) {
          return false;
        }
      }
    }
    // A name after a slash is a path, such as /mon.
    return hasValue && !PATH.matcher(word).matches();
  }
}

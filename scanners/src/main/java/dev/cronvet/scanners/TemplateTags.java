package dev.cronvet.scanners;

import dev.cronvet.scanners.files.FilePath;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Blots out a template's tags, so that what is left can be read as its scheduler would read it.
 * Offsets and line ends stay as they are.
 */
public final class TemplateTags {
  /** Stands for each character of a tag that prints something. */
  public static final char VALUE = '\uE000';

  /** Stands for each character of a tag that prints nothing, such as a condition. */
  public static final char CONTROL = '\uE001';

  private static final Pattern BARE_PLACEHOLDER =
      Pattern.compile("[A-Z]++_[A-Z_]++|#?[{<\\[][\\w .:-]+[}>\\]].*");
  private static final List<String> OPENERS = List.of("{{", "{%", "{#", "<%");
  private static final List<String> CLOSERS = List.of("}}", "%}", "#}", "%>");
  private static final Pattern PERCENT_NAME =
      Pattern.compile("%%?[A-Za-z]{3}\\w{0,40}%%?|%\\(\\w{1,40}\\)[sd]|%\\{_\\w{1,40}}");
  private static final Pattern SILENT =
      Pattern.compile(
          "\\{[%#]|<%(?!=)|\\{\\{[- ]{0,4}(?:[#/]|(?:if|else|end|range|with|define)\\b"
              + "|\\$\\w{1,40} :=|ansible_managed)");

  private TemplateTags() {}

  public static boolean isTemplate(FilePath path) {
    return switch (path.extension()) {
      case "erb", "epp", "j2", "jinja", "jinja2", "tmpl", "tpl", "template", "in", "ctmpl" -> true;
      default -> false;
    };
  }

  /** The file's name in lower case, without a template's suffix. */
  public static String renderedName(FilePath path) {
    String name = path.name();
    return isTemplate(path) ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  public static String blot(String text) {
    char[] blotted = text.toCharArray();
    for (int kind = 0; kind < OPENERS.size(); kind++) {
      blotPairs(text, OPENERS.get(kind), CLOSERS.get(kind), blotted);
    }
    for (Matcher name = PERCENT_NAME.matcher(text); name.find(); ) {
      fill(blotted, name.start(), name.end(), VALUE);
    }
    return new String(blotted);
  }

  public static boolean occurIn(String blotted) {
    return blotted.indexOf(VALUE) >= 0 || blotted.indexOf(CONTROL) >= 0;
  }

  /** Whether a word holds a tag, or a name of the kind that sed and envsubst replace. */
  public static boolean isPlaceholder(String word) {
    return occurIn(word)
        || word.contains("$")
        || word.contains("__")
        || word.lastIndexOf('@') > 0
        || BARE_PLACEHOLDER.matcher(word).matches();
  }

  private static void blotPairs(String text, String opener, String closer, char[] blotted) {
    int close = -1;
    int lineEnd = -1;
    for (int at = text.indexOf(opener); at >= 0; at = text.indexOf(opener, at + 1)) {
      close = close < at + 2 ? text.indexOf(closer, at + 2) : close;
      if (close < 0) {
        return;
      }
      if (lineEnd < at) {
        int feed = text.indexOf('\n', at);
        lineEnd = feed < 0 ? text.length() : feed;
      }
      // Braces in a command must not swallow the entries below it.
      if (close < lineEnd || startsLine(text, at)) {
        boolean silent = SILENT.matcher(text).region(at, close).lookingAt();
        fill(blotted, at, close + 2, silent ? CONTROL : VALUE);
        at = close + 1;
      }
    }
  }

  private static boolean startsLine(String text, int at) {
    int before = at - 1;
    while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
      before--;
    }
    return before < 0 || text.charAt(before) == '\n';
  }

  private static void fill(char[] text, int start, int end, char filler) {
    for (int at = start; at < end; at++) {
      if (text[at] != '\n' && text[at] != '\r') {
        text[at] = filler;
      }
    }
  }
}

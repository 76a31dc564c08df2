package dev.cronvet.scanners.tree;

import dev.cronvet.text.Literal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Recognises text that is replaced before a file is used. */
public final class Placeholders {
  /** Stands for text that only a real rendering can supply. */
  public static final String UNKNOWN = "\uE000";

  private static final List<String> SIGNS =
      List.of(UNKNOWN, "$", "{", "<", "%", "__", "((", "[[", "@@");
  private static final List<String> WORDS =
      List.of("SCHEDULE", "CRON", "ZONE", "REPLACE", "CHANGE", "PLACEHOLDER", "TODO");

  private Placeholders() {}

  public static boolean occurIn(String value) {
    for (String sign : SIGNS) {
      if (value.contains(sign)) {
        return true;
      }
    }
    return (value.length() > 2 && value.startsWith("@") && value.endsWith("@")) || isToken(value);
  }

  /**
   * A scalar's value, unless it has none, is filled in later or is the input of a tag's function.
   */
  public static Optional<Literal> settled(Node node) {
    boolean plain =
        node instanceof Node.Scalar scalar
            && (scalar.tag().isEmpty() || scalar.tag().startsWith("!!"));
    return plain && !occurIn(node.text()) ? node.literal() : Optional.empty();
  }

  /** A word in capitals, such as {@code BACKUP_SCHEDULE}, that a script searches for. */
  private static boolean isToken(String value) {
    return value.chars().allMatch(c -> c == '_' || c == '-' || (c >= 'A' && c <= 'Z'))
        && (value.contains("_") || WORDS.stream().anyMatch(value::contains));
  }

  /**
   * The text, at the same length, with each tag of a template language made unknown text. Tags that
   * have a line to themselves become blanks.
   */
  public static String mask(String text) {
    StringBuilder masked = new StringBuilder(text);
    Set<String> unclosed = new HashSet<>();
    int lineStart = 0;
    boolean blankSoFar = true;
    for (int at = 0; at + 1 < text.length(); at++) {
      String closer = closerAt(text, at, blankSoFar);
      int close = closer.isEmpty() || unclosed.contains(closer) ? -1 : text.indexOf(closer, at + 2);
      if (close >= 0) {
        int end = close + closer.length();
        boolean statement = closer.equals("%}") || (blankSoFar && endsLine(text, end));
        if (statement || text.lastIndexOf('\n', close) < lineStart) {
          fill(masked, at, end, statement && blankSoFar ? ' ' : UNKNOWN.charAt(0));
          at = end - 1;
          continue;
        }
      } else if (!closer.isEmpty()) {
        unclosed.add(closer);
      }
      char c = text.charAt(at);
      lineStart = c == '\n' ? at + 1 : lineStart;
      blankSoFar = c == '\n' || (blankSoFar && c == ' ');
    }
    return masked.toString();
  }

  private static String closerAt(String text, int at, boolean startsLine) {
    char next = text.charAt(at + 1);
    return switch (text.charAt(at)) {
      case '{' -> next == '{' ? "}}" : next == '%' ? "%}" : next == '#' && startsLine ? "#}" : "";
      case '<' -> next == '%' ? "%>" : "";
      case '$', '%' -> next == '{' && startsLine ? "}" : "";
      default -> "";
    };
  }

  private static boolean endsLine(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) == ' ') {
      at++;
    }
    return at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }

  /** Overwrites a part of the text, keeping its lines. */
  public static void fill(StringBuilder text, int start, int end, char filler) {
    for (int at = start; at < end; at++) {
      if (text.charAt(at) != '\n' && text.charAt(at) != '\r') {
        text.setCharAt(at, filler);
      }
    }
  }
}

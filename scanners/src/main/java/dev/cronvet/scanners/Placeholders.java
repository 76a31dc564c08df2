package dev.cronvet.scanners;

import dev.cronvet.scanners.tree.Node;
import dev.cronvet.text.Literal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises text that is replaced before a file is used. */
public final class Placeholders {
  /** Stands for text that only a real rendering can supply. */
  public static final String UNKNOWN = "\uE000";

  private static final List<String> SIGNS = List.of(UNKNOWN, "$", "{", "((", "[[", "@@");
  private static final List<String> WORDS =
      List.of("SCHEDULE", "CRON", "ZONE", "REPLACE", "CHANGE", "PLACEHOLDER", "TODO");

  private static final Pattern OPENING_TOKEN =
      Pattern.compile("[A-Z][A-Z0-9]*+_[A-Z0-9_]++(?![:=\\w])");

  private Placeholders() {}

  public static boolean occurIn(String value) {
    for (String sign : SIGNS) {
      if (value.contains(sign)) {
        return true;
      }
    }
    return Unrendered.isPlaceholder(value)
        || isToken(value)
        || OPENING_TOKEN.matcher(value).lookingAt();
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
    return value
            .chars()
            .allMatch(c -> c == '_' || c == '-' || (c >= 'A' && c <= 'Z') || Character.isDigit(c))
        && (value.contains("_") || WORDS.stream().anyMatch(value::contains));
  }

  /**
   * The text, at the same length, with each tag of a template language made unknown text. Tags that
   * have a line to themselves become blanks.
   */
  public static String mask(String text) {
    StringBuilder masked = new StringBuilder(text);
    Map<String, Integer> nextCloser = new HashMap<>();
    int lineEnd = -1;
    boolean blankSoFar = true;
    for (int at = 0; at + 1 < text.length(); at++) {
      String closer = closerAt(text, at, blankSoFar);
      if (!closer.isEmpty()) {
        int close = next(text, closer, at + 2, nextCloser.getOrDefault(closer, -1));
        nextCloser.put(closer, close);
        lineEnd = next(text, "\n", at, lineEnd);
        int end = close + closer.length();
        boolean alone = blankSoFar && (closer.equals("%}") || endsLine(text, end));
        if (close < text.length() && (alone || close < lineEnd)) {
          fill(masked, at, end, alone ? ' ' : UNKNOWN.charAt(0));
          blankSoFar = alone;
          at = end - 1;
          continue;
        }
      }
      blankSoFar = text.charAt(at) == '\n' || (blankSoFar && text.charAt(at) == ' ');
    }
    return masked.toString();
  }

  /**
   * Where {@code wanted} next occurs, or the end. Reusing the last answer keeps the pass linear.
   */
  private static int next(String text, String wanted, int from, int last) {
    int found = last >= from ? last : text.indexOf(wanted, from);
    return found < 0 ? text.length() : found;
  }

  /** The text, at the same length, without the lines that a placeholder stands for as a whole. */
  public static String withoutLoneWords(String text) {
    StringBuilder kept = new StringBuilder(text);
    int start = 0;
    for (String line : text.split("\n", -1)) {
      String word = line.strip();
      boolean lone = !word.contains(" ") && !word.contains(":") && !word.startsWith("#");
      if ((lone && occurIn(word)) || OPENING_TOKEN.matcher(word).lookingAt()) {
        fill(kept, start, start + line.length(), ' ');
      }
      start += line.length() + 1;
    }
    return kept.toString();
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
    return at >= text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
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

package dev.cronvet.syntax.shell;

import dev.cronvet.syntax.data.Limits;
import dev.cronvet.text.Place;
import dev.cronvet.text.ShellWord;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts shell text into words, operators, comments and here-documents, as far as it takes to tell
 * programs from their arguments. Quoted text is never looked into. Any text can be cut, and a quote
 * that is left open costs only its line.
 */
public final class ShellSplitter {
  private static final Pattern ASSIGNMENT = Pattern.compile("\\w++=");
  private static final Pattern DELIMITER = Pattern.compile("[\"'\\\\]?+([A-Za-z_!][^\"']*+)[\"']?");
  private static final List<String> OPERATORS =
      List.of(
          "&>>", "<<<", "<<-", "<<", "&&", "||", "|&", "&>", ">>", ">&", "<(", ">(", "$(", ";", "&",
          "|", "(", ")", "`", "<", ">", "\n");
  private static final List<String> KEYWORDS =
      List.of("if", "then", "else", "elif", "while", "until", "do", "{", "!");

  private final Place place;
  private final String text;
  private final List<ShellWord> words = new ArrayList<>();
  // The indices of this line's words that open a here-document.
  private final List<Integer> delimiters = new ArrayList<>();
  private int at;
  private boolean expectsProgram = true;
  private boolean inBackticks;

  private ShellSplitter(Place place, String text) {
    this.place = place;
    this.text = text;
  }

  /** Cuts {@code text}, which is that at {@code place} or stands in for it at the same length. */
  public static List<ShellWord> split(Place place, String text) {
    return new ShellSplitter(place, text).all();
  }

  /** Cuts a script, as far as the size limit. */
  public static List<ShellWord> split(Source source) {
    Place read = source.place(0, Math.min(source.text().length(), Limits.TEXT_SIZE));
    return split(read, read.text());
  }

  /** How many characters at {@code at} are a backslash that wraps its line, and that line's end. */
  public static int wrapAt(String text, int at) {
    return text.startsWith("\\\n", at) ? 2 : text.startsWith("\\\r\n", at) ? 3 : 0;
  }

  private List<ShellWord> all() {
    boolean wrapped = false;
    while (at < text.length()) {
      if (isBlank(at)) {
        wrapped |= wrapAt(text, at) > 0;
        at += Math.max(1, wrapAt(text, at));
      } else if (text.charAt(at) == '#') {
        words.add(take(endOfLine(at), ShellWord.Role.COMMENT));
        // A Dockerfile's instruction goes on after a comment among its wrapped lines.
        at += wrapped ? 1 : 0;
      } else {
        wrapped = false;
        if (operatorAt(at).isEmpty()) {
          readWord();
        } else {
          readOperator(operatorAt(at));
        }
      }
    }
    return words;
  }

  private void readWord() {
    int end = at;
    while (end < text.length() && !isBlank(end) && operatorAt(end).isEmpty()) {
      char next = text.charAt(end);
      end = next == '"' || next == '\'' ? endOfQuote(end) : end + (next == '\\' ? 2 : 1);
    }
    end = Math.min(end, text.length());
    String word = text.substring(at, end);
    boolean preamble =
        expectsProgram && (KEYWORDS.contains(word) || ASSIGNMENT.matcher(word).lookingAt());
    if (!words.isEmpty() && words.get(words.size() - 1).text().matches("<<-?")) {
      delimiters.add(words.size());
    }
    words.add(
        take(end, expectsProgram && !preamble ? ShellWord.Role.PROGRAM : ShellWord.Role.ARGUMENT));
    expectsProgram = preamble;
  }

  /** A quote spans lines only if it ends a word. Otherwise its partner opens some later string. */
  private int endOfQuote(int start) {
    char quote = text.charAt(start);
    int lineEnd = -1;
    int end = start + 1;
    while (end < text.length() && text.charAt(end) != quote) {
      char next = text.charAt(end);
      lineEnd = lineEnd < 0 && next == '\n' ? end : lineEnd;
      end += Math.max(wrapAt(text, end), next == '\\' && quote == '"' ? 2 : 1);
    }
    boolean endsWord =
        end < text.length()
            && (end + 1 == text.length() || " \t\r\n;&|)<>\\".indexOf(text.charAt(end + 1)) >= 0);
    return lineEnd < 0 || endsWord ? end + 1 : lineEnd;
  }

  private void readOperator(String operator) {
    words.add(take(at + operator.length(), ShellWord.Role.OPERATOR));
    if (operator.equals("`")) {
      inBackticks = !inBackticks;
      expectsProgram = inBackticks;
    } else {
      expectsProgram =
          operator.endsWith("(")
              || !(operator.contains("<") || operator.contains(">") || operator.equals(")"));
    }
    if (operator.equals("\n")) {
      delimiters.forEach(this::readHereDocument);
      delimiters.clear();
    }
  }

  private void readHereDocument(int index) {
    Matcher delimiter = DELIMITER.matcher(words.get(index).text());
    if (delimiter.matches()) {
      int end = at;
      while (end < text.length()
          && !text.substring(end, endOfLine(end)).strip().equals(delimiter.group(1))) {
        end = Math.min(endOfLine(end) + 1, text.length());
      }
      words.set(index, take(end, ShellWord.Role.HERE_DOCUMENT));
      at = endOfLine(end);
    }
  }

  private ShellWord take(int end, ShellWord.Role role) {
    int origin = place.span().start();
    ShellWord word =
        new ShellWord(
            text.substring(at, end), place.source().place(origin + at, origin + end), role);
    at = end;
    return word;
  }

  private int endOfLine(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  private boolean isBlank(int index) {
    return " \t\r".indexOf(text.charAt(index)) >= 0 || wrapAt(text, index) > 0;
  }

  private String operatorAt(int index) {
    if ("&<>|$;()`\n".indexOf(text.charAt(index)) >= 0) {
      for (String operator : OPERATORS) {
        if (text.startsWith(operator, index)) {
          return operator;
        }
      }
    }
    return "";
  }
}

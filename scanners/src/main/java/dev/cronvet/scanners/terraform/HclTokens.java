package dev.cronvet.scanners.terraform;

import dev.cronvet.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits HCL into words, whole strings, line ends and signs, leaving out comments. */
final class HclTokens {
  private static final Pattern HEREDOC = Pattern.compile("<<-?+([\\w-]++)\\r?+\\n");

  private final String text;
  private int at;

  HclTokens(String text) {
    this.text = text;
  }

  /** Null at the end of the text. */
  @Nullable Span next() {
    while (at < text.length()) {
      int start = at;
      char first = text.charAt(at);
      if (skipComment()) {
        continue;
      }
      if (first == '"') {
        skipString();
      } else if (isWordPart(first)) {
        while (at < text.length() && isWordPart(text.charAt(at))) {
          at++;
        }
      } else if (!skipHeredoc()) {
        at++;
      }
      if (first == '\n' || !Character.isWhitespace(first)) {
        return new Span(start, Math.min(at, text.length()));
      }
    }
    return null;
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '-';
  }

  private boolean skipComment() {
    if (text.startsWith("/*", at)) {
      at = indexOrEnd("*/", at + 2) + 2;
    } else if (text.charAt(at) == '#' || text.startsWith("//", at)) {
      at = indexOrEnd("\n", at);
    } else {
      return false;
    }
    return true;
  }

  /** Strings nest through their interpolations, so the closers that are due are kept on a stack. */
  private void skipString() {
    Deque<Character> due = new ArrayDeque<>();
    due.push('"');
    at++;
    while (!due.isEmpty() && at < text.length()) {
      char c = text.charAt(at);
      boolean inString = due.element() == '"';
      if (inString && (c == '\\' || text.startsWith("$${", at) || text.startsWith("%%{", at))) {
        at++;
      } else if (c == due.element()) {
        due.pop();
      } else if (inString && (text.startsWith("${", at) || text.startsWith("%{", at))) {
        due.push('}');
        at++;
      } else if (!inString && (c == '"' || c == '{')) {
        due.push(c == '"' ? '"' : '}');
      } else if (!inString && (skipComment() || skipHeredoc())) {
        continue;
      }
      at++;
    }
  }

  private boolean skipHeredoc() {
    if (!text.startsWith("<<", at)) {
      return false;
    }
    Matcher opening = HEREDOC.matcher(text).region(at, text.length());
    if (!opening.lookingAt()) {
      return false;
    }
    for (int line = opening.end(); line < text.length(); line = at + 1) {
      at = indexOrEnd("\n", line);
      if (text.substring(line, at).strip().equals(opening.group(1))) {
        return true;
      }
    }
    at = text.length();
    return true;
  }

  private int indexOrEnd(String wanted, int from) {
    int found = text.indexOf(wanted, from);
    return found < 0 ? text.length() : found;
  }
}

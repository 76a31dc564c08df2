package dev.cronvet.scanners.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Splits a script into tokens. It never fails: a stray quote costs only the rest of its line. */
final class ScriptLexer {
  private static final List<String> OPERATORS = List.of("===", "!==", "...", "==", "!=", "=>");
  private static final List<String> BEFORE_PATTERN =
      List.of("(", ",", "=", ":", "[", "!", "&", "|", "?", "{", ";", "=>", "return");

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Integer> open = new ArrayDeque<>();
  private int at;

  ScriptLexer(String text) {
    this.text = text;
  }

  List<Token> tokens() {
    while (at < text.length()) {
      char first = text.charAt(at);
      if (Character.isWhitespace(first)) {
        at++;
      } else if (text.startsWith("//", at)) {
        skipPast("\n");
      } else if (text.startsWith("/*", at)) {
        skipPast("*/");
      } else if (first == '"' || first == '\'') {
        string(first);
      } else if (first == '`') {
        template(true);
      } else if (first == '/' && !tokens.isEmpty() && BEFORE_PATTERN.contains(last().text())) {
        pattern();
      } else if (Character.isJavaIdentifierPart(first)) {
        name();
      } else {
        punctuation(first);
      }
    }
    return tokens;
  }

  private void skipPast(String closer) {
    int found = text.indexOf(closer, at + 2);
    at = found < 0 ? text.length() : found + closer.length();
  }

  private void string(char quote) {
    int start = ++at;
    while (at < text.length() && text.charAt(at) != quote && text.charAt(at) != '\n') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    add(Token.Kind.STRING, start);
    at++;
  }

  /** Up to the closing backtick or the next substitution, whose code is read as any other. */
  private void template(boolean fromItsStart) {
    int start = ++at;
    while (at < text.length() && text.charAt(at) != '`' && !text.startsWith("${", at)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    if (text.startsWith("${", at)) {
      open.push(tokens.size());
      at += 2;
      add(Token.Kind.OTHER, at - 2);
    } else {
      if (fromItsStart) {
        add(Token.Kind.STRING, start);
      }
      at++;
    }
  }

  private void pattern() {
    int start = at++;
    boolean inClass = false;
    while (at < text.length() && text.charAt(at) != '\n' && (inClass || text.charAt(at) != '/')) {
      char character = text.charAt(at);
      inClass = character == '[' || (inClass && character != ']');
      at += character == '\\' ? 2 : 1;
    }
    at++;
    add(Token.Kind.OTHER, start);
  }

  private void name() {
    int start = at;
    while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
      at++;
    }
    add(Token.Kind.NAME, start);
  }

  private void punctuation(char first) {
    int start = at++;
    if ("([{".indexOf(first) >= 0) {
      open.push(tokens.size());
    } else if (")]}".indexOf(first) >= 0 && !open.isEmpty()) {
      int index = open.pop();
      Token opener = tokens.get(index);
      tokens.set(index, new Token(opener.kind(), opener.text(), opener.start(), tokens.size()));
      if (opener.text().equals("${")) {
        add(Token.Kind.OTHER, start);
        at = start;
        template(false);
        return;
      }
    }
    for (String operator : OPERATORS) {
      if (text.startsWith(operator, start)) {
        at = start + operator.length();
        break;
      }
    }
    add(Token.Kind.OTHER, start);
  }

  private void add(Token.Kind kind, int start) {
    tokens.add(new Token(kind, text.substring(start, Math.min(at, text.length())), start, -1));
  }

  private Token last() {
    return tokens.get(tokens.size() - 1);
  }
}

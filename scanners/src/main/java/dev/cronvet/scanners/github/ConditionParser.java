package dev.cronvet.scanners.github;

import dev.cronvet.facts.github.Condition;
import java.util.ArrayList;
import java.util.List;

/** Parses GitHub's expression language. What it does not follow is opaque as a whole. */
final class ConditionParser {
  private static final int DEEPEST = 50;
  private static final int LONGEST = 21_000;
  private static final Condition OPAQUE = new Condition.Opaque();

  private final String text;
  private int at;
  private int depth;
  private boolean lost;

  private ConditionParser(String text) {
    this.text = text;
  }

  /** {@code written} is in lower case. */
  static Condition parse(String written) {
    // Anything outside the braces, even a line break, makes the value a string, which is true.
    boolean wrapped = written.startsWith("${{") && written.endsWith("}}");
    String text = wrapped ? written.substring(3, written.length() - 2) : written;
    if (text.contains("${{") || text.length() > LONGEST) {
      return OPAQUE;
    }
    ConditionParser parser = new ConditionParser(text.strip());
    Condition condition = parser.chain("||");
    return parser.lost || parser.at < parser.text.length() ? OPAQUE : condition;
  }

  private Condition chain(String operator) {
    List<Condition> operands = new ArrayList<>();
    do {
      operands.add(operator.equals("||") ? chain("&&") : comparison());
    } while (!lost && accept(operator));
    return operands.size() == 1 ? operands.get(0) : new Condition.Call(operator, operands);
  }

  private Condition comparison() {
    Condition left = operand();
    for (String operator : List.of("==", "!=", "<=", ">=", "<", ">")) {
      if (accept(operator)) {
        return new Condition.Call(operator, List.of(left, operand()));
      }
    }
    return left;
  }

  private Condition operand() {
    lost |= ++depth > DEEPEST;
    Condition operand;
    if (lost) {
      operand = OPAQUE;
    } else if (accept("!")) {
      operand = new Condition.Call("!", List.of(operand()));
    } else if (accept("(")) {
      operand = chain("||");
      expect(")");
    } else {
      operand = accept("'") ? string() : named();
    }
    depth--;
    return operand;
  }

  private Condition string() {
    int end = text.indexOf('\'', at);
    while (end >= 0 && text.startsWith("''", end)) {
      end = text.indexOf('\'', end + 2);
    }
    if (end < 0) {
      lost = true;
      return OPAQUE;
    }
    String value = text.substring(at, end).replace("''", "'");
    at = end + 1;
    return new Condition.Constant(value, Condition.Type.STRING);
  }

  private Condition named() {
    String name = word();
    lost |= name.isEmpty();
    Condition value =
        switch (name) {
          case "true", "false" -> new Condition.Constant(name, Condition.Type.BOOLEAN);
          case "null" -> new Condition.Constant("", Condition.Type.NULL);
          default -> accept("(") ? call(name) : new Condition.Property(name);
        };
    while (!lost && (text.startsWith("[", at) || text.startsWith(".", at))) {
      if (accept("[")) {
        chain("||");
        expect("]");
      }
      word();
      value = OPAQUE;
    }
    return value;
  }

  private Condition call(String name) {
    List<Condition> arguments = new ArrayList<>();
    if (!accept(")")) {
      do {
        arguments.add(chain("||"));
      } while (!lost && accept(","));
      expect(")");
    }
    return new Condition.Call(name, arguments);
  }

  private String word() {
    int start = at;
    while (at < text.length()
        && (Character.isLetterOrDigit(text.charAt(at)) || "_-.*".indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    return text.substring(start, at);
  }

  private void expect(String token) {
    lost |= !accept(token);
  }

  private boolean accept(String token) {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    boolean found = text.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }
}

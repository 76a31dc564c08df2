package dev.cronvet.scanners.jvm.language;

import dev.cronvet.scanners.jvm.code.Value;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads values out of ranges of Kotlin tokens. Every range is {@code [start, end)}. */
final class KotlinValues {
  private static final int DEEPEST = 24;

  private final KotlinTokens tokens;

  KotlinValues(KotlinTokens tokens) {
    this.tokens = tokens;
  }

  /** The arguments in the parentheses that open at {@code open}, by name or else by position. */
  Map<String, Value> arguments(int open, Scope scope) {
    return arguments(open, scope, 0);
  }

  private Map<String, Value> arguments(int open, Scope scope, int depth) {
    Map<String, Value> arguments = new LinkedHashMap<>();
    int close = tokens.after(open) - 1;
    for (int start = open + 1, end; start < close; start = end + 1) {
      end = start;
      while (end < close && !tokens.is(end, ",")) {
        end = tokens.after(end);
      }
      boolean named = tokens.is(start + 1, "=") && !tokens.is(start + 2, "=");
      String position = arguments.isEmpty() ? "value" : Integer.toString(arguments.size());
      arguments.put(
          named ? tokens.get(start).word() : position,
          of(named ? start + 2 : start, end, scope, depth + 1));
    }
    return arguments;
  }

  Value of(int start, int end, Scope scope) {
    return of(start, end, scope, 0);
  }

  private Value of(int start, int end, Scope scope, int depth) {
    Place place = tokens.place(start, end);
    if (start >= end || depth > DEEPEST) {
      return new Value.Opaque(place);
    }
    for (String level : List.of("+-", "*/")) {
      int operator = lastOperator(start, end, level);
      if (operator >= 0) {
        Value left =
            operator == start ? new Value.Whole(0, place) : of(start, operator, scope, depth + 1);
        Value right = of(operator + 1, end, scope, depth + 1);
        return new Value.Operation(
            tokens.get(operator).word().charAt(0), List.of(left, right), place);
      }
    }
    KotlinTokens.Token first = tokens.get(start);
    if (first.word().equals("(") && tokens.after(start) == end) {
      return new Value.Operation('+', List.of(of(start + 1, end - 1, scope, depth + 1)), place);
    }
    if (!first.isName()) {
      if (end > start + 1) {
        return new Value.Opaque(place);
      }
      return first.word().isEmpty() ? string(first, scope) : Numbers.whole(place);
    }
    int afterName = tokens.afterName(start);
    if (tokens.is(afterName, "(") && tokens.after(afterName) == end) {
      List<Value> arguments = List.copyOf(arguments(afterName, scope, depth).values());
      return new Value.Result(tokens.get(afterName - 1).word(), arguments, place);
    }
    return afterName == end || tokens.joined(afterName, afterName + 3).equals("::class")
        ? scope.name(tokens.joined(start, afterName), place)
        : new Value.Opaque(place);
  }

  private int lastOperator(int start, int end, String operators) {
    int last = -1;
    for (int at = start; at < end; at = tokens.after(at)) {
      String word = tokens.get(at).word();
      last = word.length() == 1 && operators.contains(word) ? at : last;
    }
    return last;
  }

  private static Value string(KotlinTokens.Token token, Scope scope) {
    List<Value> operands = new ArrayList<>();
    for (KotlinTokens.Part part : token.parts()) {
      Literal text = part.text();
      operands.add(
          part.template()
              ? scope.name(text.value(), text.place())
              : new Value.Text(text, token.place()));
    }
    return operands.size() == 1
        ? operands.get(0)
        : new Value.Operation('+', operands, token.place());
  }
}

package dev.cronvet.scanners.jvm.code;

import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import java.util.List;

/** An expression in code, as far as a schedule can depend on it. */
public sealed interface Value {
  /** The whole expression as written. */
  Place place();

  /** A string or character. */
  record Text(Literal literal, Place place) implements Value {}

  /** A whole number. */
  record Whole(long number, Place place) implements Value {}

  /**
   * A reference to a type, variable or static method.
   *
   * @param meanings the qualified names that it may stand for, the innermost scope's first
   */
  record Name(List<String> meanings, Place place) implements Value {
    public boolean is(String qualified) {
      return meanings.contains(qualified);
    }

    /** Its last segment, such as {@code SECONDS}. */
    public String simple() {
      String any = meanings.get(meanings.size() - 1);
      return any.substring(any.lastIndexOf('.') + 1);
    }
  }

  /** Operands joined by one of {@code + - * /}, applied from the left. */
  record Operation(char operator, List<Value> operands, Place place) implements Value {}

  /** The result of a call, known by the method's simple name. */
  record Result(String method, List<Value> arguments, Place place) implements Value {}

  /** A variable that Spring's {@code @Value} fills from a template with placeholders. */
  record Injected(Value template, Place place) implements Value {}

  /** Anything else. */
  record Opaque(Place place) implements Value {}
}

package dev.cronvet.facts.github;

import java.util.List;

/** An expression of a job's {@code if}. */
public sealed interface Condition {
  /** A string, {@code true}, {@code false} or null, in lower case as all comparisons ignore it. */
  record Constant(String text, Type type) implements Condition {}

  /** The type of a constant. Null's text is empty. */
  enum Type {
    STRING,
    BOOLEAN,
    NULL
  }

  /** A property of a context, such as {@code github.event_name}, in lower case. */
  record Property(String path) implements Condition {}

  /** A function, named in lower case, or one of the operators {@code ! == != && ||}. */
  record Call(String name, List<Condition> arguments) implements Condition {}

  /** Anything else, whose value is not worked out. */
  record Opaque() implements Condition {}
}

package dev.cronvet.facts.spring;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Literal;
import org.jspecify.annotations.Nullable;

/**
 * Of a job: a placeholder with no default names a property that production's files lack.
 *
 * @param lookalike a definition that seems meant and does not count
 */
public record UndefinedProperty(Literal key, @Nullable Lookalike lookalike) implements Fact {
  /** A key as a file spells it, and why the placeholder does not find it. */
  public record Lookalike(Literal key, Obstacle obstacle) {}

  /** What keeps a definition from counting. */
  public enum Obstacle {
    SPELLING,
    ONLY_IN_TESTS,
    BOOTSTRAP_NOT_LOADED
  }
}

package dev.cronvet.facts;

import dev.cronvet.model.Fact;

/**
 * Of a job: all that it runs. Jobs of one document with equal targets do the same work.
 *
 * @param identity never shown, since it may hold a password
 */
public record Target(String identity) implements Fact {
  @Override
  public String toString() {
    return "Target";
  }
}

package dev.cronvet.facts.crontab;

import dev.cronvet.model.Fact;
import dev.cronvet.text.Place;

/**
 * Of a crontab job: the word after the schedule, which a system table takes for a user.
 *
 * @param next where the word after it starts
 */
public record UserColumn(Place word, Place next, Looks looks) implements Fact {
  /** What the word is, judged by itself and its neighbour. */
  public enum Looks {
    ACCOUNT,
    PROGRAM,
    EITHER
  }
}

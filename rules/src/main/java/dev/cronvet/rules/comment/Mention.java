package dev.cronvet.rules.comment;

import java.util.List;
import java.util.Optional;

/**
 * A claim where it stands in a comment. Any mention can show that a comment agrees with its
 * schedule, but only an asserted one can show that it does not.
 *
 * @param phrase the same for the mentions of one unbroken run of schedule words
 * @param quote the text of that run
 * @param rough whether it comes with a word such as "around"
 */
record Mention<C extends Claim>(C claim, int phrase, String quote, Stance stance, boolean rough) {
  /** How surely it is about when the job itself runs. */
  enum Stance {
    CONTEXT,
    /** Perhaps about one thing that the job does, so it never fails the gate. */
    LIKELY,
    SURE
  }

  boolean asserted() {
    return stance != Stance.CONTEXT;
  }

  <D extends Claim> Mention<D> with(D other) {
    return new Mention<>(other, phrase, quote, stance, rough);
  }

  static <C extends Claim> Optional<Mention<C>> firstAsserted(List<Mention<C>> mentions) {
    for (Mention<C> mention : mentions) {
      if (mention.asserted()) {
        return Optional.of(mention);
      }
    }
    return Optional.empty();
  }
}

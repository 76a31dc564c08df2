package dev.cronvet.rules.comment;

import dev.cronvet.model.Severity;

/**
 * A claim that its schedule contradicts.
 *
 * @param quote the comment's words
 * @param truth a clause on what is so instead
 * @param hint a sentence on the likely cause, or empty
 */
record Mismatch(Severity severity, String quote, String truth, String hint) {
  static Mismatch note(Mention<?> mention, String truth) {
    return new Mismatch(Severity.NOTE, mention.quote(), truth, "");
  }

  static Mismatch warning(Mention<?> mention, String truth, String hint) {
    return new Mismatch(
        mention.stance() == Mention.Stance.SURE ? Severity.WARNING : Severity.NOTE,
        mention.quote(),
        truth,
        hint);
  }

  Mismatch asNote() {
    return new Mismatch(Severity.NOTE, quote, truth, hint);
  }

  boolean gates() {
    return severity != Severity.NOTE;
  }
}

package dev.cronvet.rules.comment;

import dev.cronvet.model.Job;
import dev.cronvet.schedule.Values;
import java.util.Locale;

/** A surprising behaviour that a comment can show to be meant, by a phrase of intents.txt. */
public enum Intent {
  PARKED,
  PARKED_BY_NAME,
  EVERY_MINUTE,
  EVERY_SECOND,
  HOURLY,
  EITHER_DAY,
  BOTH_DAYS,
  APPROXIMATE,
  SKIPPED_MONTHS,
  CLOCK_CHANGE;

  public boolean isStatedBy(Job job) {
    return isIn(Prose.beside(job));
  }

  public boolean isIn(String text) {
    return !text.isEmpty() && IntentPhrases.occur(name().toLowerCase(Locale.ROOT), text);
  }

  /** Whether the comments give each of the values as a number, as "at :00 and :45" does. */
  public static boolean areListedBy(Job job, Values values) {
    Values missing = values;
    for (String digits : Prose.beside(job).split("\\D++", -1)) {
      if (!digits.isEmpty() && digits.length() <= 2) {
        missing = missing.without(Values.of(values.field(), Integer.parseInt(digits)));
      }
    }
    return missing.isEmpty();
  }
}

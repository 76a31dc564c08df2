package dev.cronvet.rules.expression;

import dev.cronvet.convert.Origin;
import dev.cronvet.facts.SpilledField;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.schedule.Reading;
import dev.cronvet.text.Counts;
import dev.cronvet.text.Literal;
import dev.cronvet.words.Language;
import dev.cronvet.words.Words;
import java.util.Optional;

/**
 * A line whose schedule and command run into each other, since it has too many or too few fields.
 *
 * @param written the fields that its author meant as the schedule
 * @param reading what the scheduler makes of the words that it takes
 */
record Spill(Literal written, Reading reading) {
  static Optional<Spill> of(Job job) {
    return job.fact(SpilledField.class)
        .map(spilled -> new Spill(spilled.wholeExpression(), Parts.readingOf(job)));
  }

  /** Whether it is a slip of the pen, rather than another scheduler's count of fields. */
  boolean isSlip() {
    return fields() < wanted() || Origin.splitsList(written.value());
  }

  Finding describe(RuleInfo rule) {
    String message =
        reading.dialect().title()
            + " takes "
            + wanted()
            + " time fields, but this line has "
            + fields()
            + "; "
            + effect();
    return Finding.of(rule, written.place(), message)
        .withLabel(Counts.of(fields(), "field"))
        .withHelp(
            Slip.adviceFor(written.value())
                .orElse(
                    "write the minute, hour, day of month, month and weekday, and then the command"));
  }

  private String effect() {
    String cost = reading.dialect().refusalCost();
    if (fields() < wanted()) {
      return "the next word is read as a field, and " + cost;
    }
    return reading.accepted()
        ? "the first "
            + wanted()
            + " run "
            + Words.describe(reading, Language.EN)
            + ", and the rest breaks the command"
        : cost;
  }

  private int fields() {
    return Origin.countFields(written.value());
  }

  private int wanted() {
    return reading.dialect().layouts().get(0).fields().size();
  }
}

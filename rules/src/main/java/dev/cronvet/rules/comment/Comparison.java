package dev.cronvet.rules.comment;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A comment beside one reading of what it describes. */
record Comparison(Statement statement, RunCalendar runs, Clocks clocks) {
  /** The gravest contradiction; of equals, the one about the larger unit of time. */
  Optional<Mismatch> mismatch() {
    if (!runs.hasRuns()) {
      return Optional.empty();
    }
    Optional<Mismatch> found = Optional.empty();
    for (Optional<Mismatch> next :
        List.of(
            new FrequencyCheck(this).run(), new DayCheck(this).run(), new TimeCheck(this).run())) {
      if (next.isPresent() && (found.isEmpty() || (next.get().gates() && !found.get().gates()))) {
        found = next;
      }
    }
    return found;
  }

  /** The fair clocks on which the job runs at {@code time}. */
  Set<Integer> clocksAgreeingWith(Mention<Claim.Time> time) {
    Set<Integer> agreeing = new LinkedHashSet<>();
    for (int shift : clocks.forTime(time.claim(), statement)) {
      if (runs.runsAt(time, shift)) {
        agreeing.add(shift);
      }
    }
    return agreeing;
  }
}

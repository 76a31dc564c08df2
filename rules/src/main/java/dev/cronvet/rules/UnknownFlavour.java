package dev.cronvet.rules;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.model.Severity;
import dev.cronvet.model.Trigger;
import dev.cronvet.schedule.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Judges a job whose scheduler is one of several: what fails on all of them stands, and what fails
 * on only some is a note that names the one.
 */
public final class UnknownFlavour {
  private UnknownFlavour() {}

  static List<Finding> judge(Job job, Trigger.Cron cron, Function<Job, List<Finding>> rules) {
    List<Finding> primary = rules.apply(job);
    for (Dialect alternative : cron.alternatives()) {
      List<Finding> other =
          rules.apply(job.withTrigger(Trigger.cron(cron.expression(), alternative)));
      List<Finding> merged = new ArrayList<>();
      for (Finding finding : primary) {
        boolean stands = finding.severity() == Severity.NOTE || failsLike(finding, other);
        merged.add(stands ? finding : onlyOn(cron.reading().dialect(), finding));
      }
      for (Finding finding : other) {
        if (finding.severity() != Severity.NOTE && !failsLike(finding, primary)) {
          merged.add(onlyOn(alternative, finding));
        }
      }
      primary = merged;
    }
    return primary;
  }

  private static boolean failsLike(Finding finding, List<Finding> others) {
    for (Finding other : others) {
      boolean sameMistake =
          other.rule().id().equals(finding.rule().id())
              || (Precedence.isExplanation(other) && Precedence.isExplanation(finding));
      if (sameMistake && other.severity() != Severity.NOTE) {
        return true;
      }
    }
    return false;
  }

  /** {@code finding} as a note that holds only where {@code dialect} is the scheduler. */
  public static Finding onlyOn(Dialect dialect, Finding finding) {
    return finding
        .withSeverity(Severity.NOTE)
        .withMessage("if the host runs " + dialect.title() + ": " + finding.message());
  }
}

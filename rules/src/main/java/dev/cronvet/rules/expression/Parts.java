package dev.cronvet.rules.expression;

import dev.cronvet.model.Job;
import dev.cronvet.model.Trigger;
import dev.cronvet.schedule.Field;
import dev.cronvet.schedule.Problem;
import dev.cronvet.schedule.Reading;
import dev.cronvet.text.Place;
import java.util.List;

/** Finds the part of a job's expression that a finding is about. */
public final class Parts {
  private Parts() {}

  /** Where a field is written, or the whole expression if a macro or a default stands for it. */
  public static Place placeOf(Job job, Field field) {
    return job.schedule()
        .flatMap(schedule -> schedule.written(field))
        .map(written -> job.placeOf(written.span()))
        .orElse(job.trigger().place());
  }

  /** What the dialect found wrong, or nothing if the job has no expression. */
  static List<Problem> problemsOf(Job job) {
    return job.trigger() instanceof Trigger.Cron cron ? cron.reading().problems() : List.of();
  }

  /** The reading of a job that is known to have an expression. */
  public static Reading readingOf(Job job) {
    return job.cron().orElseThrow().reading();
  }
}

package dev.cronvet.scanners.jvm;

import dev.cronvet.model.Job;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.scanners.jvm.layout.SourceSets;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/** Tests declare broken schedules on purpose, and one that is broken by mistake fails by itself. */
public final class TestSources {
  private TestSources() {}

  /** The jobs of a test source that could run, as jobs of its source set. */
  static List<Job> asMeant(List<Job> jobs, Source source) {
    String set = SourceSets.testSetOf(source.path());
    List<Job> kept = new ArrayList<>();
    for (Job job : jobs) {
      boolean refused = job.cron().isPresent() && job.schedule().isEmpty();
      if (!refused
          && !(job.trigger() instanceof Trigger.Unresolved)
          && !(job.zone() instanceof Zone.Invalid)) {
        // Without its facts, which only rules about production would judge.
        kept.add(
            Job.of(job.platform(), job.name(), job.trigger(), job.zone())
                .withDeclaration(job.declaredAt())
                .withEnabled(job.enabled())
                .withEnvironment(job.environment().isEmpty() ? set : job.environment()));
      }
    }
    return kept;
  }
}

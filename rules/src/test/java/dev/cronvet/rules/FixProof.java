package dev.cronvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.Job;
import dev.cronvet.model.Severity;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Proves of a fix that it parses, removes its finding, settles and, if safe, keeps the run times.
 */
final class FixProof {
  private static final int RUNS_COMPARED = 500;

  private FixProof() {}

  /** Returns the state after the fix. */
  static Checked prove(Path scratch, Checked before, Finding finding) throws IOException {
    Fix fix = finding.fix();
    String rule = finding.rule().id();
    Checked after = Checked.of(scratch, before.filesAfter(fix), before.deployment(), rule);
    String what = "after fixing " + Checked.describe(finding);
    assertThat(after.describe(f -> f.rule().id().equals(rule)))
        .as(what)
        .hasSizeLessThan(before.describe(f -> f.rule().id().equals(rule)).size());
    assertThat(after.jobs().size()).as("jobs " + what).isGreaterThanOrEqualTo(before.jobs().size());
    Set<String> known =
        before.findings().stream().map(f -> f.rule().id()).collect(Collectors.toSet());
    assertThat(after.describe(f -> f.severity() != Severity.NOTE && !known.contains(f.rule().id())))
        .as("new faults " + what)
        .isEmpty();
    if (fix.safe()) {
      assertThat(runs(after)).as("run times " + what).containsAll(runs(before));
    }
    return after;
  }

  private static List<List<Long>> runs(Checked checked) {
    List<List<Long>> all = new ArrayList<>();
    for (Job job : checked.jobs()) {
      if (job.schedule().isPresent()) {
        PrimitiveIterator.OfLong runs =
            job.schedule().get().runs(Checked.NOW, job.knownZone().orElse(ZoneOffset.UTC));
        List<Long> first = new ArrayList<>();
        while (runs.hasNext() && first.size() < RUNS_COMPARED) {
          first.add(runs.nextLong());
        }
        all.add(first);
      }
    }
    return all;
  }
}

package dev.cronvet.benchmark;

import java.io.IOException;
import java.nio.file.Path;

/** {@code list}, beside Spring's loop. The heap is far too small to hold the runs. */
final class ListRow {
  private ListRow() {}

  static void measure(Bench bench) throws IOException {
    Workspace workspace = bench.workspace();
    Path root = workspace.repository("mixed-jobs", MixedJobs::write);
    Command ours =
        workspace
            .cronvet(
                root,
                "list",
                "--from=" + MixedJobs.FROM.toInstant(),
                "--to=" + MixedJobs.TO.toInstant())
            .withVariable("CRONVET_JAVA_OPTS", "-Xmx64m")
            .discardingOutput()
            .counting(MixedJobs.COUNT, "jobs");
    Command peer =
        workspace.command(
            root,
            Workspace.JAVA,
            "-cp",
            System.getProperty("java.class.path"),
            SpringLoop.class.getName());
    bench
        .report()
        .beside(
            "`list`, a year of " + Report.count(MixedJobs.COUNT) + " jobs, in a 64 MB heap",
            "Spring's bare loop",
            bench.stopwatch().compare(3, ours, peer),
            Target.atMostTimes(1));
  }
}

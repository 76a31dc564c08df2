package dev.cronvet.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Far more YAML than the heap holds. The files are deleted afterwards. */
final class MemoryRow {
  private static final int FILES = 50_000;
  private static final int FILE_BYTES = 50_000;
  private static final int CRON_JOB_EVERY = 5;
  private static final long ROOM_NEEDED = 3_000_000_000L;

  private MemoryRow() {}

  static void measure(Bench bench) throws IOException {
    Workspace workspace = bench.workspace();
    if (Files.getFileStore(workspace.scratch()).getUsableSpace() < ROOM_NEEDED) {
      throw new IOException("it needs 3 GB free in " + workspace.scratch());
    }
    try {
      Path root = workspace.untracked("memory", MemoryRow::write);
      Command check =
          workspace
              .cronvet(root, "check")
              .withVariable("CRONVET_JAVA_OPTS", "-Xmx256m")
              .checking(FILES / CRON_JOB_EVERY);
      bench
          .report()
          .fitted(
              "`check`, 50,000 files holding 2.5 GB of YAML, a fifth with a CronJob, half of those faulty",
              "256 MB",
              bench.stopwatch().once(check).wall());
    } finally {
      workspace.delete("memory");
    }
  }

  /** The files with findings alone hold as much text as the heap, so keeping it would fail. */
  private static void write(Folder folder) throws IOException {
    String deployment = Samples.deployment(0, 40);
    String padding = deployment.repeat(FILE_BYTES / deployment.length() + 1);
    for (int i = 0; i < FILES; i++) {
      String schedule =
          Samples.quoted(i % 2 == 0 ? "*/90 * * * *" : Samples.schedule(i / CRON_JOB_EVERY));
      folder.write(
          "team-" + i / 100 + "/app-" + i + ".yaml",
          padding + (i % CRON_JOB_EVERY == 0 ? Samples.cronJob(i, schedule) : ""));
    }
  }
}

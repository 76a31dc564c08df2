package dev.cronvet.engine;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to scan.
 *
 * @param config the settings file, or null to look for {@code cronvet.toml}
 */
public record Request(
    Path workingDirectory,
    List<Path> paths,
    @Nullable Path config,
    Instant now,
    Progress progress,
    Outputs outputs) {
  /** Told, from any thread, as each file is done. */
  public interface Progress {
    Progress SILENT = total -> {};

    void fileDone(int total);
  }

  public Request(Path workingDirectory, List<Path> paths, Instant now) {
    this(workingDirectory, paths, null, now, Progress.SILENT, Outputs.NONE);
  }
}

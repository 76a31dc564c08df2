package dev.cronvet.cli;

import dev.cronvet.engine.Request;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that scans. */
final class ScanOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "Files or folders. Default: the working directory.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Settings to use in place of cronvet.toml.")
  @Nullable Path config;

  @Option(names = "--now", paramLabel = "TIME", description = "The time to take as the present.")
  @Nullable String now;

  /** A local {@code --now} is read in {@code zone}. */
  Instant now(Console console, ZoneId zone) {
    return now == null ? console.now : Flags.instant("--now", now, zone);
  }

  Request request(Console console, ZoneId zone) {
    List<Path> asked = paths.isEmpty() ? List.of(Path.of(".")) : paths;
    return new Request(
        console.workingDirectory, asked, config, now(console, zone), console.progress());
  }
}

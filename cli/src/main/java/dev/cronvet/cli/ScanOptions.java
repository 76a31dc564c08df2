package dev.cronvet.cli;

import dev.cronvet.engine.Outputs;
import dev.cronvet.engine.Request;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** The arguments of every command that scans. */
final class ScanOptions {
  private final Usage usage;
  private final Flag config;
  private final Flag now;

  ScanOptions(Usage usage) {
    this.usage = usage;
    config = usage.flag("--config", "FILE", "Settings to use in place of cronvet.toml.");
    now = usage.flag("--now", "TIME", "The time to take as the present.");
  }

  boolean hasPaths() {
    return !usage.operands().isEmpty();
  }

  /** A local {@code --now} is read in {@code zone}. */
  Instant now(Console console, ZoneId zone) {
    return now.isGiven() ? now.instant(zone) : console.now;
  }

  Request request(Console console, ZoneId zone, Outputs outputs) {
    if (config.isGiven()) {
      outputs.spare(console.workingDirectory.resolve(FlagValues.path(config.required())));
    }
    List<Path> paths = new ArrayList<>();
    for (String path : hasPaths() ? usage.operands() : List.of(".")) {
      paths.add(FlagValues.path(path));
    }
    return new Request(
        console.workingDirectory,
        paths,
        config.path(),
        now(console, zone),
        console.progress(),
        outputs);
  }
}

package dev.cronvet.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Times commands with hyperfine. */
final class Stopwatch {
  /** Seconds on the clock, and seconds of processor time over all cores. */
  record Time(double wall, double cpu) {}

  record Pair(Time first, Time second) {}

  private final Path results;
  private final boolean quick;

  Stopwatch(Workspace workspace, boolean quick) {
    this.results = workspace.scratch().resolve("hyperfine.json");
    this.quick = quick;
  }

  /** Returns medians. The two take turns, so that a busy spell on the machine costs both. */
  Pair compare(int rounds, Command first, Command second) throws IOException {
    List<Time> firsts = new ArrayList<>();
    List<Time> seconds = new ArrayList<>();
    for (int round = 0; round < (quick ? 1 : rounds); round++) {
      firsts.add(once(first));
      seconds.add(once(second));
    }
    return new Pair(median(firsts), median(seconds));
  }

  Time once(Command command) throws IOException {
    if (command.reset().isPresent()) {
      command.reset().get().run();
    }
    List<String> hyperfine =
        List.of(
            "hyperfine",
            "--shell=none",
            "--runs=1",
            "--ignore-failure",
            "--show-output",
            "--export-json=" + results,
            command.line());
    if (command.start(hyperfine) != 0) {
      throw new IOException("hyperfine could not run " + command.line());
    }
    JsonNode result = new ObjectMapper().readTree(results.toFile()).at("/results/0");
    command.verify(result.at("/exit_codes/0").asInt(-1));
    return new Time(
        result.path("median").asDouble(),
        result.path("user").asDouble() + result.path("system").asDouble());
  }

  private static Time median(List<Time> times) {
    return new Time(median(times, Time::wall), median(times, Time::cpu));
  }

  private static double median(List<Time> times, ToDoubleFunction<Time> part) {
    double[] sorted = times.stream().mapToDouble(part).sorted().toArray();
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }
}

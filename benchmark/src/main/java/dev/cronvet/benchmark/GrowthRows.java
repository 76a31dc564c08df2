package dev.cronvet.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The same work on a small input and on one ten times as large. */
final class GrowthRows {
  private static final int ROUNDS = 3;

  private GrowthRows() {}

  static void outputs(Bench bench) throws IOException {
    Workspace workspace = bench.workspace();
    grow(
        bench,
        "`check --format sarif`",
        Shape.FINDINGS,
        (root, size) -> workspace.cronvet(root, "check", "--format=sarif"));
    grow(
        bench,
        "`check --fix`",
        Shape.FIXES,
        (root, size) ->
            workspace
                .cronvet(root, "check", "--fix")
                .checking(size)
                .after(workspace.command(root, "git", "checkout", "--", ".")));
    grow(bench, "`jobs`", Shape.CRONTAB, (root, size) -> workspace.cronvet(root, "jobs"));
    grow(
        bench,
        "A week's HTML page",
        Shape.CRONTAB,
        (root, size) ->
            workspace.cronvet(
                root, "list", "--from=2027-03-01", "--to=2027-03-08", "--format=html"));
    bench
        .report()
        .grown(
            "`explain`, a list of 5 minutes",
            bench.stopwatch().compare(ROUNDS, explain(workspace, 5), explain(workspace, 50)));
  }

  /** A shape that fails does not keep the others from being timed. */
  static void inputs(Bench bench) throws IOException {
    List<String> failures = new ArrayList<>();
    for (Shape shape : Shape.values()) {
      try {
        grow(
            bench,
            "`check`",
            shape,
            (root, size) -> bench.workspace().cronvet(root, "check").checking(size));
      } catch (IOException e) {
        failures.add(e.getMessage());
      }
    }
    if (!failures.isEmpty()) {
      throw new IOException(String.join("\n", failures));
    }
  }

  private static void grow(
      Bench bench, String work, Shape shape, BiFunction<Path, Integer, Command> command)
      throws IOException {
    List<Command> commands = new ArrayList<>();
    for (int size : List.of(shape.small(), shape.small() * 10)) {
      Path root =
          bench.workspace().repository(shape + "-" + size, folder -> shape.write(folder, size));
      commands.add(command.apply(root, size));
    }
    bench
        .report()
        .grown(
            work + ", " + shape.description(),
            bench.stopwatch().compare(ROUNDS, commands.get(0), commands.get(1)));
  }

  private static Command explain(Workspace workspace, int minutes) {
    String list = Samples.repeat(minutes - 1, i -> i + ",") + 59;
    return workspace.cronvet(workspace.scratch(), "explain", list + " 9 * * *");
  }
}

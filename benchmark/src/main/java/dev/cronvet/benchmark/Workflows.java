package dev.cronvet.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A repository of workflows, every fifth of them scheduled. */
final class Workflows {
  static final int COUNT = 5_000;
  private static final int SCHEDULED_EVERY = 5;
  private static final Pattern CRON = Pattern.compile("(?m)^ *- +cron:");
  private static final List<String> STEPS =
      List.of(
          """
          - uses: actions/setup-node@v4
            with:
              node-version: 22
              cache: npm
          """,
          """
          - name: Restore the build cache
            uses: actions/cache@v4
            with:
              path: build/cache
              key: ${{ runner.os }}-${{ hashFiles('**/package-lock.json') }}
          """,
          """
          - name: Build and test
            env:
              COMMIT: ${{ github.sha }}
            run: |
              npm ci --no-audit
              npm run build -- --revision "$COMMIT"
              npm test -- --reporter junit --output reports/tests.xml
          """,
          """
          - name: Keep the reports
            if: ${{ failure() && github.event_name != 'pull_request' }}
            uses: actions/upload-artifact@v4
            with:
              name: reports-${{ matrix.os }}
              path: reports
          """);

  private Workflows() {}

  static void generated(Folder folder) throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < COUNT; i++) {
      folder.write(name(i), generate(i, i % SCHEDULED_EVERY == 0, random));
    }
  }

  /** Fills the folder by repeating the workflows found under another. */
  static void repeated(Folder folder, Path source) throws IOException {
    List<Path> scheduled = new ArrayList<>();
    List<Path> others = new ArrayList<>();
    try (Stream<Path> found =
        Files.find(
            source.toRealPath(),
            Integer.MAX_VALUE,
            (path, attributes) -> attributes.isRegularFile() && isWorkflow(path))) {
      for (Path file : found.sorted().toList()) {
        (CRON.matcher(Files.readString(file, ISO_8859_1)).find() ? scheduled : others).add(file);
      }
    }
    if (scheduled.isEmpty() || others.isEmpty()) {
      throw new IOException(source + " must hold both scheduled and other workflows");
    }
    for (int i = 0; i < COUNT; i++) {
      int earlierFives = i / SCHEDULED_EVERY;
      Path file =
          i % SCHEDULED_EVERY == 0
              ? scheduled.get(earlierFives % scheduled.size())
              : others.get((i - earlierFives - 1) % others.size());
      Files.copy(file, folder.place(name(i)));
    }
  }

  /** Returns one to three jobs of three to ten steps each: about 3 KB. */
  static String generate(int number, boolean scheduled, Random random) {
    return "name: Workflow "
        + number
        + "\non:\n"
        + (scheduled ? "  schedule:\n    - cron: '" + Samples.schedule(number) + "'\n" : "")
        + "  push:\n    branches: [main]\n  workflow_dispatch:\npermissions:\n  contents: read\njobs:\n"
        + Samples.repeat(1 + random.nextInt(3), i -> job(i, random));
  }

  private static String job(int number, Random random) {
    return """
          build-%s:
            runs-on: ${{ matrix.os }}
            timeout-minutes: 30
            strategy:
              matrix:
                os: [ubuntu-latest, macos-latest]
            steps:
              - uses: actions/checkout@v4
        """
            .formatted(number)
        + Samples.repeat(2 + random.nextInt(8), i -> STEPS.get(random.nextInt(STEPS.size())))
            .indent(6);
  }

  private static boolean isWorkflow(Path file) {
    String name = file.toString();
    return (name.endsWith(".yml") || name.endsWith(".yaml"))
        && file.resolveSibling("").endsWith(".github/workflows");
  }

  private static String name(int number) {
    return ".github/workflows/workflow-" + number + ".yml";
  }
}

package dev.cronvet.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cronvet.model.Finding;
import dev.cronvet.model.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every fixture, or with -Dfixtures=REGEX those whose path holds a match. */
final class FixturesTest {
  static final Path FIXTURES = Path.of("src/test/resources/fixtures");

  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> fixtures() throws IOException {
    Pattern wanted = Pattern.compile(System.getProperty("fixtures", ""));
    try (Stream<Path> files = Files.walk(FIXTURES)) {
      return files
          .filter(file -> Files.isRegularFile(file) && wanted.matcher(file.toString()).find())
          .sorted()
          .map(file -> dynamicTest(FIXTURES.relativize(file).toString(), () -> verify(file)))
          .toList()
          .stream();
    }
  }

  private void verify(Path file) throws IOException {
    String rule = file.getParent().getFileName().toString();
    Fixture fixture = Fixture.parse(rule, Files.readString(file));
    Checked checked = Checked.of(scratch, fixture.files(), fixture.deployment(), rule);
    List<Fixture.Expected> missing = new ArrayList<>(fixture.expected());
    List<String> faults = new ArrayList<>();
    for (Finding finding : checked.findings()) {
      Optional<Fixture.Expected> match =
          missing.stream().filter(e -> e.matches(finding)).findFirst();
      match.ifPresent(missing::remove);
      if (match.isEmpty()
          && (finding.rule().id().equals(rule) || finding.severity() != Severity.NOTE)) {
        faults.add("unmarked " + Checked.describe(finding));
      }
    }
    missing.forEach(expected -> faults.add("missing " + expected));
    assertThat(faults).as("%s", FIXTURES.relativize(file)).isEmpty();
    verifyFixes(rule, fixture, checked);
  }

  private void verifyFixes(String rule, Fixture fixture, Checked start) throws IOException {
    Checked state = start;
    for (Optional<Finding> next = fixable(rule, state);
        next.isPresent();
        next = fixable(rule, state)) {
      state = FixProof.prove(scratch, state, next.get());
    }
    for (Map.Entry<String, String> fixed : fixture.fixed().entrySet()) {
      assertThat(state.files().get(fixed.getKey()))
          .as("%s fixed", rule)
          .isEqualTo(fixed.getValue());
    }
  }

  private static Optional<Finding> fixable(String rule, Checked checked) {
    return checked.findings().stream()
        .filter(f -> f.fix() != null && f.rule().id().equals(rule))
        .findFirst();
  }
}

package dev.cronvet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Faults and false alarms that users reported, each rewritten as a small repository. */
final class CasesTest {
  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("src/test/resources/cases"))) {
      return folders
          .sorted()
          .map(folder -> dynamicTest(folder.getFileName().toString(), () -> verify(folder)))
          .toList()
          .stream();
    }
  }

  private void verify(Path folder) throws IOException {
    Repo repo = new Repo(scratch.resolve(folder.getFileName())).copy(folder);
    JsonNode spec = new ObjectMapper().readTree(repo.read("expected.json"));
    List<String> findings = repo.findings();
    List<String> unexpected = new ArrayList<>(repo.faults());
    for (JsonNode expected : spec.get("expect")) {
      String key =
          expected.get("rule").asText()
              + " "
              + expected.get("file").asText()
              + ":"
              + expected.get("line");
      assertThat(findings).as("%s", folder).filteredOn(f -> f.endsWith(" " + key)).hasSize(1);
      boolean gates = unexpected.remove(key);
      assertThat(gates)
          .as("whether %s gates in %s", key, folder)
          .isEqualTo(expected.path("gates").asBoolean(gates));
    }
    assertThat(unexpected).as("%s", folder).isEmpty();
    for (JsonNode forbidden : spec.path("forbid")) {
      assertThat(findings)
          .as("%s", folder)
          .noneMatch(f -> f.contains(" " + forbidden.asText() + " "));
    }
  }
}

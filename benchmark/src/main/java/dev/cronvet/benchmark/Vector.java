package dev.cronvet.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** One question from the conformance vectors. */
record Vector(String expression, ZoneId zone, Instant from) {
  /**
   * Returns those that have a next run, less the scheduler's quirks, which cronvet need not copy.
   */
  static List<Vector> of(String dialect) throws IOException {
    Path file =
        new Workspace().home().resolve("core/src/test/resources/conformance/" + dialect + ".jsonl");
    ObjectMapper json = new ObjectMapper();
    List<Vector> vectors = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      JsonNode vector = json.readTree(line);
      if (!vector.has("quirk") && !vector.path("next").isEmpty()) {
        vectors.add(
            new Vector(
                vector.path("expr").asText(),
                ZoneId.of(vector.path("zone").asText()),
                Instant.parse(vector.path("from").asText())));
      }
    }
    return vectors;
  }
}

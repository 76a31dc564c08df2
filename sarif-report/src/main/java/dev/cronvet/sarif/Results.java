package dev.cronvet.sarif;

import static dev.cronvet.sarif.Messages.plain;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Findings as SARIF results. */
final class Results {
  private final JsonGenerator json;
  private final Map<String, Integer> ruleIndex = new HashMap<>();

  /** {@code rules} are in the order that the log lists them. */
  Results(JsonGenerator json, Set<RuleInfo> rules) {
    this.json = json;
    for (RuleInfo rule : rules) {
      ruleIndex.put(rule.id(), ruleIndex.size());
    }
  }

  /** {@code findings} are sorted by place. */
  void write(List<Finding> findings) throws IOException {
    json.writeArrayFieldStart("results");
    Source hashed = null;
    LineHashes hashes = null;
    for (Finding finding : findings) {
      Place place = finding.place();
      if (hashes == null || !place.source().equals(hashed)) {
        hashed = place.source();
        hashes = new LineHashes(hashed);
      }
      write(finding, hashes.of(place.line()));
    }
    json.writeEndArray();
  }

  private void write(Finding finding, String lineHash) throws IOException {
    json.writeStartObject();
    json.writeStringField("ruleId", finding.rule().id());
    json.writeNumberField("ruleIndex", requireNonNull(ruleIndex.get(finding.rule().id())));
    // Even a warning says so, since a result with no level takes its rule's.
    json.writeStringField("level", finding.severity().label());
    Messages.write(json, "message", message(finding));
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    writePlace(finding.place());
    json.writeEndObject();
    json.writeEndArray();
    json.writeObjectFieldStart("partialFingerprints");
    json.writeStringField("primaryLocationLineHash", lineHash);
    json.writeEndObject();
    if (!finding.related().isEmpty()) {
      writeRelated(finding.related());
    }
    json.writeEndObject();
  }

  /** GitHub shows neither fixes nor unlinked related locations, so both go into the message. */
  private static String message(Finding finding) {
    StringBuilder text = new StringBuilder(plain(finding.message())).append('.');
    if (!finding.help().isEmpty()) {
      text.append("\nhelp: ").append(plain(finding.help()));
    }
    int id = 0;
    for (Finding.Related other : finding.related()) {
      text.append("\n[").append(plain(other.label())).append("](").append(++id).append(')');
    }
    return text.toString();
  }

  private void writeRelated(List<Finding.Related> related) throws IOException {
    json.writeArrayFieldStart("relatedLocations");
    int id = 0;
    for (Finding.Related other : related) {
      json.writeStartObject();
      json.writeNumberField("id", ++id);
      writePlace(other.place());
      Messages.write(json, "message", plain(other.label()));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writePlace(Place place) throws IOException {
    json.writeObjectFieldStart("physicalLocation");
    json.writeObjectFieldStart("artifactLocation");
    json.writeStringField(
        "uri", URLEncoder.encode(place.path(), UTF_8).replace("+", "%20").replace("%2F", "/"));
    json.writeEndObject();
    json.writeObjectFieldStart("region");
    json.writeNumberField("startLine", place.line());
    json.writeNumberField("startColumn", place.column());
    json.writeNumberField("endLine", place.line());
    json.writeNumberField("endColumn", place.endColumn());
    json.writeEndObject();
    json.writeEndObject();
  }
}

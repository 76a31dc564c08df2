package dev.cronvet.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Writes one run's findings as a SARIF log. */
public final class SarifReport {
  /** GitHub refuses a whole upload that has more. */
  private static final int MOST_RESULTS = 25_000;

  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final String version;
  private final Map<RuleInfo, String> pages;

  /** {@code pages} holds every rule with its page in Markdown, in the order to list them. */
  public SarifReport(String version, Map<RuleInfo, String> pages) {
    this.version = version;
    this.pages = pages;
  }

  /**
   * Writes {@code findings}, which are sorted by place.
   *
   * @param notices what was not checked, and why
   * @param failures what went wrong; any makes the run unsuccessful
   */
  public void write(
      List<Finding> findings, List<String> notices, List<String> failures, JsonGenerator json)
      throws IOException {
    List<String> warnings = new ArrayList<>(notices);
    if (findings.size() > MOST_RESULTS) {
      warnings.add(
          "only the "
              + MOST_RESULTS
              + " most severe of "
              + findings.size()
              + " findings are listed");
    }
    json.writeStartObject();
    json.writeStringField("$schema", SCHEMA);
    json.writeStringField("version", "2.1.0");
    json.writeArrayFieldStart("runs");
    json.writeStartObject();
    writeTool(json);
    writeInvocation(json, warnings, failures);
    new Results(json, pages.keySet()).write(mostSevere(findings));
    json.writeStringField("columnKind", "utf16CodeUnits");
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
  }

  private void writeTool(JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "cronvet");
    json.writeStringField("semanticVersion", version);
    json.writeArrayFieldStart("rules");
    for (Map.Entry<RuleInfo, String> page : pages.entrySet()) {
      Descriptors.write(json, page.getKey(), page.getValue());
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndObject();
  }

  private static void writeInvocation(
      JsonGenerator json, List<String> warnings, List<String> failures) throws IOException {
    json.writeArrayFieldStart("invocations");
    json.writeStartObject();
    json.writeArrayFieldStart("toolExecutionNotifications");
    writeNotifications(json, "error", failures);
    writeNotifications(json, "warning", warnings);
    json.writeEndArray();
    json.writeBooleanField("executionSuccessful", failures.isEmpty());
    json.writeEndObject();
    json.writeEndArray();
  }

  private static List<Finding> mostSevere(List<Finding> findings) {
    return findings.size() <= MOST_RESULTS
        ? findings
        : findings.stream()
            .sorted(Comparator.comparing(Finding::severity).reversed())
            .limit(MOST_RESULTS)
            .sorted(Comparator.comparing(Finding::place))
            .toList();
  }

  private static void writeNotifications(JsonGenerator json, String level, List<String> texts)
      throws IOException {
    for (String text : texts) {
      json.writeStartObject();
      Messages.write(json, "message", Messages.plain(text));
      json.writeStringField("level", level);
      json.writeEndObject();
    }
  }
}

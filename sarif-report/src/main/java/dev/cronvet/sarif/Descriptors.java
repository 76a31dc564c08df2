package dev.cronvet.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import java.io.IOException;
import java.util.regex.Pattern;

/** Rules as SARIF describes them. */
final class Descriptors {
  private static final int LONGEST_DESCRIPTION = 1024;

  private static final Pattern RELATIVE_LINK =
      Pattern.compile("\\[([^\\[\\]]++)]\\((?!http)[^)]++\\)");

  private Descriptors() {}

  /** {@code page} is Markdown: a title, then an opening paragraph. */
  static void write(JsonGenerator json, RuleInfo rule, String page) throws IOException {
    // A link to another page of the manual leads nowhere from an alert.
    String markdown = RELATIVE_LINK.matcher(page).replaceAll("$1");
    String opening = markdown.split("\n\n", 3)[1].replace('\n', ' ');
    json.writeStartObject();
    json.writeStringField("id", rule.id());
    json.writeStringField("name", rule.id());
    Messages.write(json, "shortDescription", rule.summary());
    Messages.write(
        json,
        "fullDescription",
        opening.length() <= LONGEST_DESCRIPTION ? opening : rule.summary());
    json.writeObjectFieldStart("defaultConfiguration");
    json.writeBooleanField("enabled", !rule.optIn());
    json.writeStringField("level", rule.severity().label());
    json.writeEndObject();
    json.writeObjectFieldStart("help");
    json.writeStringField("text", opening);
    json.writeStringField("markdown", markdown);
    json.writeEndObject();
    writeProperties(json, rule.severity());
    json.writeEndObject();
  }

  private static void writeProperties(JsonGenerator json, Severity severity) throws IOException {
    json.writeObjectFieldStart("properties");
    json.writeArrayFieldStart("tags");
    json.writeString("reliability");
    json.writeEndArray();
    json.writeStringField("precision", severity == Severity.ERROR ? "very-high" : "high");
    json.writeStringField(
        "problem.severity", severity == Severity.NOTE ? "recommendation" : severity.label());
    json.writeEndObject();
  }
}

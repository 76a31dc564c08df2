package dev.cronvet.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.engine.render.JsonReport;
import dev.cronvet.engine.render.Paint;
import dev.cronvet.model.Finding;
import dev.cronvet.model.NextRuns;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.text.Inert;
import java.io.IOException;
import java.io.Writer;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints the readings of one expression.
 *
 * @param reader a second zone to show each run in, or null
 */
record ExplainReport(List<Explanation> groups, @Nullable ZoneId reader) {
  private static final int WIDTH = 80;

  void writeText(Paint paint, Writer out) throws IOException {
    for (int i = 0; i < groups.size(); i++) {
      writeGroup(groups.get(i), i == 0, paint, out);
    }
  }

  private static String dialectLines(Explanation group) {
    StringBuilder lines = new StringBuilder("  on");
    for (Dialect dialect : group.dialects()) {
      boolean full = lines.length() - lines.lastIndexOf("\n") + dialect.id().length() >= WIDTH;
      lines.append(full ? "\n     " : " ").append(dialect.id()).append(',');
    }
    return lines.substring(0, lines.length() - 1) + "\n";
  }

  /** Only the leading reading is shown in full. */
  private void writeGroup(Explanation group, boolean leading, Paint paint, Writer out)
      throws IOException {

    String first = group.dialects().get(0).id();
    out.write(leading ? "" : "\n");
    String title = group.reading().accepted() ? Inert.text(group.words()) : "refused";
    out.write(paint.bold(title) + "\n" + dialectLines(group));
    List<ZonedDateTime> runs = group.next().runs();
    for (ZonedDateTime run : leading ? runs : runs.subList(0, Math.min(1, runs.size()))) {
      String mine =
          reader == null
              ? ""
              : " = "
                  + NextRuns.format(run.withZoneSameInstant(reader))
                  + " ("
                  + reader.getId()
                  + ")";
      out.write("  next: " + NextRuns.format(run) + " (" + group.next().zone() + ")" + mine + "\n");
    }
    if (!leading && !group.reading().accepted()) {
      out.write("  " + first + ": " + Inert.text(group.words()) + "\n");
      return;
    }
    for (Finding finding : group.findings()) {
      String heading = paint.heading(finding.severity(), finding.rule());
      out.write(
          "  "
              + heading
              + (group.dialects().size() > 1 ? " on " + first : "")
              + ": "
              + Inert.text(finding.message())
              + "\n");
      if (leading && !finding.help().isEmpty()) {
        out.write("    help: " + Inert.text(finding.help()) + "\n");
      }
    }
  }

  void writeJson(JsonGenerator json) throws IOException {
    json.writeStringField("expression", groups.get(0).reading().text());
    json.writeArrayFieldStart("readings");
    for (Explanation group : groups) {
      json.writeStartObject();
      JsonOutput.strings(json, "dialects", group.dialects().stream().map(Dialect::id).toList());
      json.writeBooleanField("valid", group.isValid());
      json.writeStringField(group.reading().accepted() ? "description" : "error", group.words());
      List<ZonedDateTime> runs = group.next().runs();
      JsonOutput.strings(
          json, "next", runs.stream().map(DateTimeFormatter.ISO_OFFSET_DATE_TIME::format).toList());
      if (reader != null) {
        JsonOutput.strings(
            json,
            "nextInShownZone",
            runs.stream()
                .map(DateTimeFormatter.ISO_OFFSET_DATE_TIME.withZone(reader)::format)
                .toList());
      }
      JsonReport.findings(json, group.findings());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}

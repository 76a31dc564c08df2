package dev.cronvet.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.engine.render.JsonReport;
import dev.cronvet.model.Finding;
import dev.cronvet.model.NextRuns;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Dialects;
import dev.cronvet.text.Inert;
import dev.cronvet.words.Language;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Describes one expression, as one scheduler or all of them read it. */
final class ExplainCommand implements Subcommand {
  private final Usage usage =
      new Usage(
          "EXPR", "Say what an expression means, when it runs next and what is wrong with it.");
  private final Flag dialect = usage.flag("--dialect", "DIALECT", "Default: compare them all.");
  private final Flag zone = usage.flag("--zone", "ZONE", "The schedule's zone. Default: UTC.");
  private final Flag showZone =
      usage.flag("--show-zone", "ZONE", "Also show each run in this zone.");
  private final Flag language = usage.flag("--lang", "en|ja", "Of the description. Default: en.");
  private final Flag now = usage.flag("--now", "TIME", "The time to take as the present.");
  private final Flag format = usage.format();

  @Override
  public Usage usage() {
    return usage;
  }

  @Override
  public int run(Console console) throws IOException {
    String expression = usage.onlyOperand("one expression, in quotes");
    ZoneId home = zone.zone();
    ZoneId reader = showZone.zone();
    Instant from = now.isGiven() ? now.instant(home == null ? ZoneOffset.UTC : home) : console.now;
    List<Explanation> each = new ArrayList<>();
    for (Dialect one :
        dialect.isGiven() ? List.of(FlagValues.dialect(dialect.required())) : Dialects.all()) {
      each.add(Explanation.of(expression, one, home, language.choice(Language.EN), from));
    }
    List<Explanation> groups = Explanation.grouped(each);
    if (format.choice(Format.TEXT) == Format.JSON) {
      JsonOutput.document(console.out, json -> writeJson(groups, reader, json));
    } else {
      for (Explanation group : groups) {
        writeText(group, group.equals(groups.get(0)), reader, console);
      }
    }
    // Some dialect takes almost any text as prose, which does not make it an expression.
    boolean understood =
        each.stream()
            .anyMatch(
                one ->
                    one.isValid()
                        && (dialect.isGiven()
                            || one.reading().schedule().isPresent()
                            || one.reading().interval().isPresent()
                            || expression.startsWith("@")));
    return understood ? Exit.FINE : Exit.FINDINGS;
  }

  /** Only the leading reading is shown in full. */
  private void writeText(
      Explanation group, boolean leading, @Nullable ZoneId reader, Console console)
      throws IOException {
    Writer out = console.out;
    String ids = group.dialects().stream().map(Dialect::id).collect(Collectors.joining(", "));
    String first = group.dialects().get(0).id();
    out.write(leading ? "" : "\n");
    if (group.reading().accepted()) {
      out.write(console.paint.bold(Inert.text(group.words())) + "\n  on " + ids + "\n");
    } else {
      out.write(console.paint.bold("refused") + "\n  on " + ids + "\n");
    }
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
      String heading =
          console.paint.as(
              finding.severity(), finding.severity().label() + "[" + finding.rule().id() + "]");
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

  private void writeJson(List<Explanation> groups, @Nullable ZoneId reader, JsonGenerator json)
      throws IOException {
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

package dev.cronvet.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.text.Counts;
import dev.cronvet.text.Inert;
import dev.cronvet.timeline.ClockJump;
import dev.cronvet.timeline.ClockJump.Outcome;
import dev.cronvet.timeline.Stamps;
import dev.cronvet.timeline.Tally;
import dev.cronvet.timeline.Track;
import java.io.IOException;
import java.io.Writer;
import java.time.ZoneId;
import java.util.List;

/** Prints what a clock jump does to each job. */
record JumpReport(ClockJump jump, List<Track> tracks, ZoneId zone) {
  void writeText(Writer out) throws IOException {
    Stamps stamps = Stamps.readable(zone);
    String after = stamps.text(jump.at() + jump.by());
    out.write("The clock jumps from " + stamps.text(jump.at()) + " to " + after + ".\n");
    int affected = 0;
    for (Track track : tracks) {
      String effects = effects(jump.outcome(track), stamps);
      if (!effects.isEmpty()) {
        affected++;
        String heading = (track.place() + "  " + track.schedule().text()).strip();
        out.write("\n" + Inert.text(heading) + "\n" + effects);
      }
    }
    out.write("\nIt affects " + affected + " of " + Counts.of(tracks.size(), "job") + ".\n");
  }

  private static String effects(Outcome outcome, Stamps stamps) {
    Track track = outcome.track();
    return line("lost    ", Tally.of(track.runs(outcome.lost())), stamps)
        + line("repeated", Tally.of(track.runs(outcome.repeated())), stamps)
        + line("late    ", Tally.of(track.runs(outcome.late())), stamps)
        + line("blocked ", tally(outcome.blocked()), stamps)
        + line("overlaps", tally(outcome.overlaps()), stamps)
        + (outcome.overlaps().isEmpty()
            ? ""
            : "  help      put `" + outcome.prefix() + "` before the command\n");
  }

  private static Tally tally(List<Long> runs) {
    return runs.isEmpty()
        ? new Tally(0, 0, 0)
        : new Tally(runs.size(), runs.get(0), runs.get(runs.size() - 1));
  }

  private static String line(String label, Tally runs, Stamps stamps) {
    if (runs.count() == 0) {
      return "";
    }
    String first = stamps.text(runs.first());
    String which =
        runs.count() == 1
            ? first
            : runs.count() + " runs, " + first + " to " + stamps.text(runs.last());
    return "  " + label + "  " + which + "\n";
  }

  void writeJson(List<String> warnings, Writer out) throws IOException {
    JsonOutput.document(
        out,
        json -> {
          Stamps stamps = Stamps.iso(zone);
          json.writeStringField("command", "jump");
          json.writeStringField("from", stamps.text(jump.at()));
          json.writeStringField("to", stamps.text(jump.at() + jump.by()));
          json.writeNumberField("runtimeSeconds", jump.runtime());
          json.writeArrayFieldStart("results");
          for (Track track : tracks) {
            write(jump.outcome(track), json);
          }
          json.writeEndArray();
          JsonOutput.strings(json, "warnings", warnings);
        });
  }

  private static void write(Outcome outcome, JsonGenerator json) throws IOException {
    Track track = outcome.track();
    Stamps stamps = Stamps.iso(track.zone());
    json.writeStartObject();
    RunJson.job(json, track);
    RunJson.dates(json, "lost", track, outcome.lost(), Long.MAX_VALUE);
    RunJson.dates(json, "repeated", track, outcome.repeated(), Long.MAX_VALUE);
    RunJson.dates(json, "late", track, outcome.late(), Long.MAX_VALUE);
    JsonOutput.strings(json, "overlaps", outcome.overlaps().stream().map(stamps::text).toList());
    JsonOutput.strings(json, "blocked", outcome.blocked().stream().map(stamps::text).toList());
    json.writeStringField("prefix", outcome.overlaps().isEmpty() ? null : outcome.prefix());
    json.writeEndObject();
  }
}

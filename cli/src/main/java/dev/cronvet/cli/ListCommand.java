package dev.cronvet.cli;

import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.text.BadInput;
import dev.cronvet.timeline.Page;
import dev.cronvet.timeline.RunLines;
import dev.cronvet.timeline.Stamps;
import dev.cronvet.timeline.Tally;
import dev.cronvet.timeline.Track;
import dev.cronvet.timeline.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "List every run in a window: a plan, an audit, or what an outage missed.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class ListCommand implements Subcommand {
  enum ListFormat {
    TEXT,
    JSON,
    HTML
  }

  @Option(names = "--from", paramLabel = "TIME", required = true, description = "At or after this.")
  String from = "";

  @Option(names = "--to", paramLabel = "TIME", required = true, description = "Before this.")
  String to = "";

  @Option(names = "--by-job", description = "One row per job: its count, first run and last run.")
  boolean byJob;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json or html.")
  ListFormat format = ListFormat.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the answer here, not to standard output.")
  @Nullable Path output;

  @Mixin HolidayOptions holidays = new HolidayOptions();
  @Mixin JobOptions jobs = new JobOptions();

  @Override
  public int run(Console console) throws IOException {
    Instant start = Flags.instant("--from", from, jobs.zone());
    Instant end = Flags.instant("--to", to, jobs.zone());
    if (end.isBefore(start)) {
      throw new BadInput("--to must not be before --from");
    }
    if (byJob && format != ListFormat.TEXT) {
      throw new BadInput("--by-job cannot be combined with --format; JSON and HTML are by job");
    }
    RunReport report = new RunReport(jobs, holidays, console);
    Window window = Window.between(start, end);
    if (output == null) {
      print(report, window, console);
    } else {
      console.printToFile(output, file -> print(report, window, file));
    }
    return console.finish(report.gaps(), Exit.FINE);
  }

  private void print(RunReport report, Window window, Console console) throws IOException {
    switch (format) {
      case TEXT -> report.sumUp(console, writeText(report, window, console), window.to());
      case JSON ->
          JsonOutput.document(
              console.out,
              json -> {
                json.writeStringField("command", "list");
                report.writeJson(json, window, track -> Long.MAX_VALUE);
              });
      case HTML ->
          new Page(
                  report.tracks(),
                  window,
                  jobs.shownZone(),
                  jobs.findings(console),
                  RunJson.withGaps(report.remarks(window.to()), report.gaps()))
              .write(console.out);
    }
  }

  /** Returns how many runs there are. */
  private long writeText(RunReport report, Window window, Console console) throws IOException {
    if (!byJob) {
      return RunLines.write(
              report.tracks(), window, Long.MAX_VALUE, jobs.shownZone(), console.bytes)
          .count();
    }
    Table table = new Table("RUNS", "FIRST", "LAST", "JOB", "PLACE");
    Stamps stamps = Stamps.readable(jobs.shownZone());
    long total = 0;
    for (Track track : report.tracks()) {
      Tally runs = Tally.of(track.runs(window));
      total += runs.count();
      table.add(
          Long.toString(runs.count()),
          runs.count() == 0 ? "-" : stamps.text(runs.first()),
          runs.count() == 0 ? "-" : stamps.text(runs.last()),
          track.title(),
          track.place());
    }
    table.write(console.out);
    console.out.flush();
    return total;
  }
}

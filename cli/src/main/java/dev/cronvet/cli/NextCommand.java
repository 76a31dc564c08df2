package dev.cronvet.cli;

import dev.cronvet.engine.render.JsonOutput;
import dev.cronvet.text.BadInput;
import dev.cronvet.timeline.Merge;
import dev.cronvet.timeline.RunLines;
import dev.cronvet.timeline.Runs;
import dev.cronvet.timeline.Tally;
import dev.cronvet.timeline.Window;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Show the next runs.", sortOptions = false, abbreviateSynopsis = true)
final class NextCommand implements Subcommand {
  @Option(names = "-n", paramLabel = "COUNT", description = "How many runs in all. Default: 10.")
  int count = 10;

  @Option(names = "--from", paramLabel = "TIME", description = "At or after this. Default: now.")
  @Nullable String from;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Option(names = "--batch", description = "Answer JSON Lines requests from standard input.")
  boolean batch;

  @Mixin HolidayOptions holidays = new HolidayOptions();
  @Mixin JobOptions jobs = new JobOptions();

  @Override
  public int run(Console console) throws IOException {
    if (count < 1) {
      throw new BadInput("-n must be at least 1");
    }
    Instant start =
        from == null
            ? jobs.scan.now(console, jobs.zone())
            : Flags.instant("--from", from, jobs.zone());
    if (batch) {
      return answerBatch(console, start);
    }
    RunReport report = new RunReport(jobs, holidays, console);
    Window window = Window.onwardFrom(start);
    long found =
        format == Format.JSON
            ? writeJson(report, window, console)
            : writeText(report, window, console);
    return console.finish(report.gaps(), found < count ? Exit.TOO_FEW_RUNS : Exit.FINE);
  }

  private int answerBatch(Console console, Instant start) throws IOException {
    if (jobs.expression != null
        || jobs.dialect != null
        || jobs.zone != null
        || !jobs.scan.paths.isEmpty()
        || holidays.read(console, jobs.zone()) != null) {
      throw new BadInput("--batch takes each request from standard input, not from paths or flags");
    }
    new Batch(console, count, start).answerAll();
    return Exit.FINE;
  }

  private long writeText(RunReport report, Window window, Console console) throws IOException {
    Tally found = RunLines.write(report.tracks(), window, count, jobs.shownZone(), console.bytes);
    report.sumUp(console, found.count(), found.count() == 0 ? window.from() : found.last() + 1);
    if (found.count() < count) {
      console.say("found " + found.count() + " of the " + count + " asked for; there are no more");
    }
    return found.count();
  }

  private long writeJson(RunReport report, Window window, Console console) throws IOException {
    long[] shares = new long[report.tracks().size()];
    Merge merge = new Merge(report.tracks(), window);
    long to = window.from();
    int taken = 0;
    for (long run = merge.next(); run != Runs.END && taken < count; run = merge.next()) {
      shares[merge.track()]++;
      taken++;
      to = run + 1;
    }
    int found = taken;
    Window reached = new Window(window.from(), to);
    JsonOutput.document(
        console.out,
        json -> {
          json.writeStringField("command", "next");
          json.writeNumberField("requested", count);
          json.writeNumberField("found", found);
          report.writeJson(json, reached, track -> shares[track]);
        });
    return found;
  }
}

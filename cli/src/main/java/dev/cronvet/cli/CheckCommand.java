package dev.cronvet.cli;


import dev.cronvet.engine.Check;
import dev.cronvet.engine.FailOn;
import dev.cronvet.engine.FileFix;
import dev.cronvet.engine.Fixer;
import dev.cronvet.engine.Report;
import dev.cronvet.engine.RuleChoice;
import dev.cronvet.engine.render.Annotations;
import dev.cronvet.engine.render.FixDiff;
import dev.cronvet.engine.render.JsonReport;
import dev.cronvet.engine.render.Paint;
import dev.cronvet.engine.render.SarifOutput;
import dev.cronvet.engine.render.StepSummary;
import dev.cronvet.engine.render.TextReport;
import dev.cronvet.engine.render.Wording;
import dev.cronvet.text.BadInput;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Report the schedules that will not run as meant.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class CheckCommand implements Subcommand {
  enum ReportFormat {
    TEXT,
    JSON,
    SARIF,
    GITHUB
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (default), json, sarif or github.")
  ReportFormat format = ReportFormat.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the report here, not to standard output.")
  @Nullable Path output;

  @Option(names = "--sarif-output", paramLabel = "FILE", description = "Also write SARIF here.")
  @Nullable Path sarifOutput;

  @Option(
      names = "--summary-output",
      paramLabel = "FILE",
      description = "Also write a Markdown summary here.")
  @Nullable Path summaryOutput;

  @Option(
      names = "--fail-on",
      paramLabel = "LEVEL",
      description = "error, warning (default), note or never.")
  FailOn failOn = FailOn.WARNING;

  @Option(
      names = "--select",
      paramLabel = "RULE",
      split = ",",
      description = "Report only these rules.")
  Set<String> selected = new LinkedHashSet<>();

  @Option(
      names = "--ignore",
      paramLabel = "RULE",
      split = ",",
      description = "Leave these rules out.")
  Set<String> ignored = new LinkedHashSet<>();

  @Option(names = "--notes", description = "Show each note in full.")
  boolean notes;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Report only what is not in this baseline.")
  @Nullable Path baseline;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      description = "Accept today's findings into this baseline.")
  @Nullable Path newBaseline;

  @Option(names = "--fix", description = "Make the fixes that keep every run time.")
  boolean fix;

  @Option(
      names = "--unsafe-fixes",
      description = "With --fix or --diff: also those that change when or what runs.")
  boolean unsafeFixes;

  @Option(names = "--diff", description = "Print the fixes as a diff, and write nothing.")
  boolean diff;

  @Mixin ScanOptions scan = new ScanOptions();

  @Override
  public int run(Console console) throws IOException {
    refuseConflicts();
    Report report =
        report(
            new Check(scan.request(console, ZoneOffset.UTC), new RuleChoice(selected, ignored)),
            console);
    // What fails the gate is always shown.
    boolean withNotes = notes || failOn == FailOn.NOTE || !selected.isEmpty();
    if (sarifOutput != null) {
      console.printToFile(sarifOutput, file -> SarifOutput.write(report, withNotes, file.out));
    }
    if (summaryOutput != null) {
      console.printToFile(summaryOutput, file -> StepSummary.write(report, withNotes, file.out));
    }
    if (output != null) {
      console.printToFile(output, file -> render(report, withNotes, Paint.NONE, file.out));
      console.say(Wording.summary(report));
    } else {
      print(report, withNotes, console);
    }
    return console.finish(report.gaps(), failOn.fails(report) ? Exit.FINDINGS : Exit.FINE);
  }

  private void refuseConflicts() {
    if (unsafeFixes && !fix && !diff) {
      throw new BadInput("--unsafe-fixes needs --fix or --diff");
    }
    if (newBaseline != null && (fix || diff || baseline != null)) {
      throw new BadInput("--write-baseline cannot be combined with --baseline, --fix or --diff");
    }
    if (diff && format != ReportFormat.TEXT) {
      throw new BadInput("--diff cannot be combined with --format");
    }
  }

  private Report report(Check check, Console console) {
    if (newBaseline != null) {
      return check.writeBaseline(newBaseline);
    }
    if (!fix || diff) {
      return check.run(baseline);
    }
    Fixer.Outcome outcome = check.fix(baseline, unsafeFixes);
    for (String applied : outcome.applied()) {
      console.say("fixed " + applied);
    }
    return outcome.report();
  }

  // A reader that leaves early must not turn a failed gate into a passed one.
  private void print(Report report, boolean withNotes, Console console) throws IOException {
    try {
      render(report, withNotes, console.paint, console.out);
      console.out.flush();
    } catch (IOException e) {
      if (!Cronvet.isClosedPipe(e)) {
        throw e;
      }
    }
    if (diff) {
      console.say(Wording.summary(report));
    }
  }

  private void render(Report report, boolean withNotes, Paint paint, Writer out)
      throws IOException {
    if (diff) {
      for (FileFix plan : FileFix.plan(report, unsafeFixes)) {
        FixDiff.write(plan, out);
      }
      return;
    }
    switch (format) {
      case TEXT -> new TextReport(report, paint).write(withNotes, out);
      case JSON -> JsonReport.write(report, out);
      case SARIF -> SarifOutput.write(report, withNotes, out);
      case GITHUB -> Annotations.write(report, withNotes, out);
    }
  }
}

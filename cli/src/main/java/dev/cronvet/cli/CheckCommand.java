package dev.cronvet.cli;

import dev.cronvet.engine.Check;
import dev.cronvet.engine.Outputs;
import dev.cronvet.engine.judge.RuleChoice;
import dev.cronvet.engine.render.Annotations;
import dev.cronvet.engine.render.CodeQuality;
import dev.cronvet.engine.render.ConciseReport;
import dev.cronvet.engine.render.FixDiff;
import dev.cronvet.engine.render.JsonReport;
import dev.cronvet.engine.render.SarifOutput;
import dev.cronvet.engine.render.StepSummary;
import dev.cronvet.engine.render.TextReport;
import dev.cronvet.engine.render.Wording;
import dev.cronvet.engine.report.FailOn;
import dev.cronvet.engine.report.FileFix;
import dev.cronvet.engine.report.Gaps;
import dev.cronvet.engine.report.Report;
import dev.cronvet.model.Finding;
import dev.cronvet.text.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reports findings, and fixes them or accepts them into a baseline. */
final class CheckCommand implements Subcommand {
  private enum ReportFormat {
    TEXT,
    CONCISE,
    JSON,
    SARIF,
    GITHUB,
    GITLAB;

    boolean lacksSummary() {
      return this == CONCISE || this == GITLAB;
    }
  }

  private final Usage usage =
      new Usage("[PATH...]", "Report the schedules that will not run as meant.");
  private final Flag format =
      usage.flag("--format", "text|concise|json|sarif|github|gitlab", "Default: text.");
  private final Flag output =
      usage.flag("--output", "FILE", "Write the report here, not to standard output.");
  private final Flag sarifOutput = usage.flag("--sarif-output", "FILE", "Also write SARIF here.");
  private final Flag summaryOutput =
      usage.flag("--summary-output", "FILE", "Also write a Markdown summary here.");
  private final Flag failOn =
      usage.flag("--fail-on", "error|warning|note|never", "Default: warning.");
  private final Flag select =
      usage.flag("--select", "RULE", "Report only these rules. Repeat it, or use commas.");
  private final Flag ignore = usage.flag("--ignore", "RULE", "Leave these rules out.");
  private final Flag notes = usage.flag("--notes", "", "Show each note in full.");
  private final Flag quiet =
      usage.flag("--quiet", "", "Print only findings and failures, so a clean run prints nothing.");
  private final Flag baseline =
      usage.flag("--baseline", "FILE", "Report only what is not in this baseline.");
  private final Flag since =
      usage.flag("--since", "REV", "Report only what this git revision does not have.");
  private final Flag writeBaseline =
      usage.flag("--write-baseline", "FILE", "Accept today's findings into this baseline.");
  private final Flag fix = usage.flag("--fix", "", "Make the fixes that keep every run time.");
  private final Flag unsafeFixes =
      usage.flag("--unsafe-fixes", "", "Also those that change when or what runs.");
  private final Flag diff =
      usage.flag("--diff", "", "Print the fixes as a diff, and write nothing.");
  private final ScanOptions scan = new ScanOptions(usage);
  private List<FileFix> proposed = List.of();

  @Override
  public Usage usage() {
    return usage;
  }

  @Override
  public int run(Console console) throws IOException {
    FailOn gate = failOn.choice(FailOn.WARNING);
    refuseConflicts();
    RuleChoice rules = new RuleChoice(ruleIds(select), ruleIds(ignore));
    Outputs outputs = console.outputs(output, sarifOutput, summaryOutput, writeBaseline);
    // What fails the gate, or was asked for by name, is always shown.
    boolean withNotes = notes.isGiven() || gate == FailOn.NOTE || select.isGiven();
    Report report =
        report(
            new Check(scan.request(console, ZoneOffset.UTC, outputs), rules, since.text()),
            withNotes,
            console);
    if (sarifOutput.isGiven()) {
      console.printToFile(sarifOutput, file -> SarifOutput.write(report, withNotes, file.out));
    }
    if (summaryOutput.isGiven()) {
      console.printToFile(summaryOutput, file -> StepSummary.write(report, withNotes, file.out));
    }
    if (output.isGiven()) {
      console.printToFile(output, file -> render(report, withNotes, file));
    } else {
      print(report, withNotes, console);
    }
    int verdict = gate.fails(report) ? Exit.FINDINGS : Exit.FINE;
    if (quiet.isGiven()) {
      return console.finish(new Gaps(List.of(), report.gaps().failures()), verdict);
    }
    if (output.isGiven() || diff.isGiven() || format.choice(ReportFormat.TEXT).lacksSummary()) {
      console.say(Wording.summary(report));
    }
    return console.finish(report.gaps(), verdict);
  }

  private void refuseConflicts() {
    boolean fixing = fix.isGiven() || diff.isGiven();
    if (unsafeFixes.isGiven() && !fixing) {
      throw new BadInput("--unsafe-fixes needs --fix or --diff");
    }
    if (fix.isGiven() && !diff.isGiven() && scan.readsStandardInput()) {
      throw new BadInput("--fix cannot write to standard input; --diff prints the fixes");
    }
    if (writeBaseline.isGiven() && (fixing || baseline.isGiven() || since.isGiven())) {
      throw new BadInput(
          "--write-baseline cannot be combined with --baseline, --since, --fix or --diff");
    }
    if (format.choice(ReportFormat.TEXT) != ReportFormat.TEXT && diff.isGiven()) {
      throw new BadInput("--diff cannot be combined with --format");
    }
  }

  private static Set<String> ruleIds(Flag flag) {
    Set<String> ids = new LinkedHashSet<>();
    for (String some : flag.all()) {
      ids.addAll(List.of(some.split(" *, *", -1)));
    }
    return ids;
  }

  private Report report(Check check, boolean withNotes, Console console) {
    Path newBaseline = writeBaseline.path();
    if (newBaseline != null) {
      Report report = check.writeBaseline(newBaseline);
      if (report.gaps().failures().isEmpty() && !quiet.isGiven()) {
        console.say(
            "wrote the baseline; use it with `cronvet check --baseline "
                + newBaseline
                + "`"
                + check
                    .settingFor(newBaseline)
                    .map(line -> ", or always with `" + line + "` at the top of cronvet.toml")
                    .orElse(""));
      }
      return report;
    }
    if (diff.isGiven()) {
      Check.Proposed proposal = check.propose(baseline.path(), unsafeFixes.isGiven(), withNotes);
      proposed = proposal.files();
      return proposal.report();
    }
    if (!fix.isGiven()) {
      return check.run(baseline.path());
    }
    Check.Fixed outcome = check.fix(baseline.path(), unsafeFixes.isGiven(), withNotes);
    for (String applied : outcome.applied()) {
      console.say("fixed " + applied);
    }
    return outcome.report();
  }

  // A reader that leaves early must not turn a failed gate into a passed one.
  private void print(Report report, boolean withNotes, Console console) throws IOException {
    try {
      render(report, withNotes, console);
      console.out.flush();
    } catch (IOException e) {
      if (!Cronvet.isClosedPipe(e)) {
        throw e;
      }
    }
  }

  private void writeText(Report report, boolean withNotes, Console console) throws IOException {
    TextReport text = new TextReport(report, console.paint);
    if (!quiet.isGiven()) {
      text.write(withNotes, console.out);
      return;
    }
    for (Finding finding : report.shown(withNotes)) {
      console.out.write(text.frame(finding) + "\n");
    }
  }

  private void render(Report report, boolean withNotes, Console console) throws IOException {
    if (diff.isGiven()) {
      for (FileFix plan : proposed) {
        FixDiff.write(plan, console.out);
      }
      return;
    }
    switch (format.choice(ReportFormat.TEXT)) {
      case TEXT -> writeText(report, withNotes, console);
      case CONCISE -> ConciseReport.write(report, withNotes, console.out);
      case GITLAB -> CodeQuality.write(report, withNotes, console.out);
      case JSON -> JsonReport.write(report, console.out);
      case SARIF -> SarifOutput.write(report, withNotes, console.out);
      case GITHUB -> Annotations.write(report, withNotes, console.out);
    }
  }
}

package dev.cronvet.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cronvet.model.Finding;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.Workspace;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the paths of a request. Each call reads the files afresh. */
public final class Check {
  private final Request request;
  private final RuleChoice rules;

  public Check(Request request, RuleChoice rules) {
    this.request = request;
    this.rules = rules;
  }

  /** Reports what is not in {@code baseline} or, if that is null, in the one that settings name. */
  public Report run(@Nullable Path baseline) {
    List<Report> reports = new ArrayList<>();
    for (ProjectScan scan : scans()) {
      Path file = baseline != null ? baseline : scan.settings().baseline();
      Report report = sorted(List.of(new ProjectCheck(scan, rules, request.now()).run()));
      reports.add(
          file == null
              ? report
              : Baseline.read(file, request.workingDirectory()).subtractFrom(report));
    }
    return reports.size() == 1 ? reports.get(0) : sorted(reports);
  }

  /**
   * Accepts today's findings into a baseline, and reports as a check against it would. What the
   * file holds for other paths and rules stays. Nothing is written if a file could not be checked.
   */
  public Report writeBaseline(Path file) {
    Path target = request.workingDirectory().resolve(file);
    Baseline earlier =
        target.toFile().length() == 0
            ? Baseline.EMPTY
            : Baseline.read(file, request.workingDirectory());
    List<ProjectScan> scans = scans();
    List<Report> reports = new ArrayList<>();
    for (ProjectScan scan : scans) {
      reports.add(new ProjectCheck(scan, rules, request.now()).run());
    }
    Report report = sorted(reports);
    if (!report.gaps().failures().isEmpty()) {
      return report;
    }
    Baseline updated =
        earlier
            .without(
                (path, rule) ->
                    rules.includes(rule) && scans.stream().anyMatch(scan -> scan.covers(path)))
            .with(report);
    try {
      AtomicFile.write(target, updated.toJson().getBytes(UTF_8));
    } catch (IOException e) {
      throw BadInput.file("write", file, e);
    }
    return updated.subtractFrom(report);
  }

  /** Applies fixes until none is left, and reports what remains. */
  public Fixer.Outcome fix(@Nullable Path baseline, boolean unsafe) {
    List<Disk> disks =
        Workspace.of(request.paths(), request.workingDirectory()).stream()
            .map(Workspace::disk)
            .toList();
    return new Fixer(disks, unsafe).fixAll(() -> run(baseline));
  }

  private List<ProjectScan> scans() {
    List<ProjectScan> scans = new ArrayList<>();
    for (Workspace workspace : Workspace.of(request.paths(), request.workingDirectory())) {
      scans.add(new ProjectScan(workspace, request));
    }
    return scans;
  }

  private Report sorted(List<Report> reports) {
    List<Finding> findings = new ArrayList<>();
    Map<Source, List<Span>> confidential = new HashMap<>();
    Gaps gaps = Gaps.NONE;
    Report.Tally tally = new Report.Tally(0, 0, 0, 0, 0);
    for (Report report : reports) {
      findings.addAll(report.findings());
      confidential.putAll(report.confidential());
      gaps = gaps.and(report.gaps());
      tally = tally.plus(report.tally());
    }
    findings.sort((one, other) -> one.place().compareTo(other.place()));
    return new Report(findings, tally, gaps, confidential, request.now());
  }
}

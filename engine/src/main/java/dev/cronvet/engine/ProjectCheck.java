package dev.cronvet.engine;

import dev.cronvet.engine.settings.Settings;
import dev.cronvet.facts.Confidential;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.model.Trigger;
import dev.cronvet.rules.Analyzer;
import dev.cronvet.rules.Catalogue;
import dev.cronvet.rules.UnusedSuppression;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Judges one project: scans, analyses, then applies its settings and ignore comments. */
final class ProjectCheck {
  /** All that is kept of a document, so that its text and jobs need not stay in memory. */
  private record Digest(
      Source source,
      List<Finding> findings,
      int schedules,
      int unresolved,
      List<Span> confidential) {}

  private final ProjectScan scan;
  private final Scope scope;
  private final Settings settings;
  private final RuleChoice rules;
  private final Instant now;
  private final Suppressions suppressions = new Suppressions();

  ProjectCheck(ProjectScan scan, RuleChoice rules, Instant now) {
    this.scan = scan;
    this.scope = scan.scope();
    this.settings = scope.settings();
    this.rules = rules;
    this.now = now;
  }

  Report run() {
    Set<String> optedIn = new HashSet<>(rules.selected());
    optedIn.addAll(settings.mentionedRules());
    Analyzer analyzer = new Analyzer(now, optedIn);
    Map<String, Finding> distinct = new LinkedHashMap<>();
    Map<Source, List<Span>> confidential = new HashMap<>();
    Set<Source> files = new HashSet<>();
    int schedules = 0;
    int unresolved = 0;
    Map<String, Finding> suppressed = new HashMap<>();
    for (Digest digest : scan.map(document -> digest(document, analyzer))) {
      schedules += digest.schedules;
      unresolved += digest.unresolved;
      if (digest.schedules > 0) {
        files.add(digest.source);
      }
      if (!digest.confidential.isEmpty()) {
        confidential.put(digest.source, digest.confidential);
      }
      for (Finding finding : digest.findings) {
        keep(finding, suppressions.silence(finding) ? suppressed : distinct);
      }
    }
    for (Literal id : suppressions.unused()) {
      RuleInfo rule = Catalogue.entries().get(id.value());
      boolean ran = rule == null || !rule.optIn() || optedIn.contains(rule.id());
      if (ran && !settings.isOff(id.value(), id.place().path())) {
        keep(UnusedSuppression.of(id), distinct);
      }
    }
    Report.Tally tally =
        new Report.Tally(schedules, files.size(), unresolved, suppressed.size(), 0);
    return new Report(List.copyOf(distinct.values()), tally, scan.gaps(), confidential, now);
  }

  private Digest digest(Document document, Analyzer analyzer) {
    int schedules = 0;
    int unresolved = 0;
    suppressions.readFrom(document.source());
    for (Job job : document.jobs()) {
      suppressions.readFrom(job.trigger().place().source());
      if (scope.covers(job)) {
        schedules++;
        unresolved += job.trigger() instanceof Trigger.Unresolved ? 1 : 0;
      }
    }
    List<Finding> findings = analyzer.analyze(document);
    for (Finding finding : findings) {
      suppressions.readFrom(finding.place().source());
    }
    List<Span> confidential = new ArrayList<>();
    for (Confidential fact : document.facts(Confidential.class)) {
      confidential.addAll(fact.spans());
    }
    if (confidential.size() > 1) {
      confidential.sort(Comparator.comparingInt(Span::start));
    }
    return new Digest(document.source(), findings, schedules, unresolved, confidential);
  }

  /** Test data is often wrong on purpose, so it neither gates nor is mended. */
  private Finding excuseTestData(Finding finding) {
    return scope.workspace().isInTestData(finding.place().path())
        ? finding
            .withSeverity(Severity.NOTE)
            .withFix(null)
            .withHelp("this looks like test data; name its folder to check it in earnest")
        : finding;
  }

  /** A value that several jobs share has one fault, so the most severe of their findings stands. */
  private void keep(Finding finding, Map<String, Finding> distinct) {
    Place place = finding.place();
    Job job = finding.job();
    boolean asked =
        scope.covers(place.path())
            || (job != null && scope.covers(job) && !settings.excludes(place.path()));
    Optional<Finding> graded =
        settings.grade(excuseTestData(finding), rules.selected().contains(finding.rule().id()));
    if (asked && rules.includes(finding.rule().id()) && graded.isPresent()) {
      String key = finding.rule().id() + " " + place.span().start() + " " + place.path();
      Finding earlier = distinct.get(key);
      if (earlier == null || !earlier.severity().isAtLeast(graded.get().severity())) {
        distinct.put(key, graded.get());
      }
    }
  }
}

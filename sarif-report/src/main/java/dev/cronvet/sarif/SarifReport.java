package dev.cronvet.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.contrastsecurity.sarif.ArtifactLocation;
import com.contrastsecurity.sarif.Invocation;
import com.contrastsecurity.sarif.Location;
import com.contrastsecurity.sarif.Message;
import com.contrastsecurity.sarif.MultiformatMessageString;
import com.contrastsecurity.sarif.Notification;
import com.contrastsecurity.sarif.PartialFingerprints;
import com.contrastsecurity.sarif.PhysicalLocation;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.Region;
import com.contrastsecurity.sarif.ReportingConfiguration;
import com.contrastsecurity.sarif.ReportingDescriptor;
import com.contrastsecurity.sarif.Result;
import com.contrastsecurity.sarif.Run;
import com.contrastsecurity.sarif.SarifSchema210;
import com.contrastsecurity.sarif.Tool;
import com.contrastsecurity.sarif.ToolComponent;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Inert;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes one run's findings as a SARIF log. */
public final class SarifReport {
  /** GitHub refuses a whole upload that has more. */
  private static final int MOST_RESULTS = 25_000;

  private static final int LONGEST_DESCRIPTION = 1024;

  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

  private final String version;
  private final Map<RuleInfo, String> pages;
  private final Map<String, Integer> ruleIndex = new HashMap<>();

  /** {@code pages} holds every rule with its page in Markdown, in the order to list them. */
  public SarifReport(String version, Map<RuleInfo, String> pages) {
    this.version = version;
    this.pages = pages;
    for (RuleInfo rule : pages.keySet()) {
      ruleIndex.put(rule.id(), ruleIndex.size());
    }
  }

  /**
   * Writes {@code findings}, which are sorted by place.
   *
   * @param notices what was not checked, and why
   * @param failures what went wrong; any makes the run unsuccessful
   */
  public void write(List<Finding> findings, List<String> notices, List<String> failures, Writer out)
      throws IOException {
    List<Notification> notifications = new ArrayList<>();
    failures.forEach(text -> notifications.add(notification(Notification.Level.ERROR, text)));
    notices.forEach(text -> notifications.add(notification(Notification.Level.WARNING, text)));
    if (findings.size() > MOST_RESULTS) {
      String text =
          "only the "
              + MOST_RESULTS
              + " most severe of "
              + findings.size()
              + " findings are listed";
      notifications.add(notification(Notification.Level.WARNING, text));
    }
    Set<ReportingDescriptor> rules = new LinkedHashSet<>();
    pages.forEach((rule, page) -> rules.add(descriptor(rule, page)));
    Run run =
        new Run()
            .withTool(
                new Tool()
                    .withDriver(
                        new ToolComponent()
                            .withName("cronvet")
                            .withSemanticVersion(version)
                            .withRules(rules)))
            .withInvocations(
                List.of(
                    new Invocation()
                        .withExecutionSuccessful(failures.isEmpty())
                        .withToolExecutionNotifications(notifications)))
            .withColumnKind(Run.ColumnKind.UTF_16_CODE_UNITS)
            .withResults(results(mostSevere(findings)));
    SarifSchema210 log =
        new SarifSchema210()
            .with$schema(
                URI.create(
                    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"))
            .withVersion(SarifSchema210.Version._2_1_0)
            .withRuns(List.of(run));
    MAPPER.writeValue(out, log);
    out.write('\n');
  }

  private static List<Finding> mostSevere(List<Finding> findings) {
    return findings.size() <= MOST_RESULTS
        ? findings
        : findings.stream()
            .sorted(Comparator.comparing(Finding::severity).reversed())
            .limit(MOST_RESULTS)
            .sorted(Comparator.comparing(Finding::place))
            .toList();
  }

  private static ReportingDescriptor descriptor(RuleInfo rule, String page) {
    String opening = page.split("\n\n", 3)[1].replace('\n', ' ');
    PropertyBag properties = new PropertyBag().withTags(Set.of("reliability"));
    properties.setAdditionalProperty(
        "precision", rule.severity() == Severity.ERROR ? "very-high" : "high");
    properties.setAdditionalProperty(
        "problem.severity",
        rule.severity() == Severity.NOTE ? "recommendation" : rule.severity().label());
    return new ReportingDescriptor()
        .withId(rule.id())
        .withName(rule.id())
        .withShortDescription(new MultiformatMessageString().withText(rule.summary()))
        .withFullDescription(
            new MultiformatMessageString()
                .withText(opening.length() <= LONGEST_DESCRIPTION ? opening : rule.summary()))
        .withHelp(new MultiformatMessageString().withText(opening).withMarkdown(page))
        .withDefaultConfiguration(
            new ReportingConfiguration()
                .withEnabled(!rule.optIn())
                .withLevel(ReportingConfiguration.Level.fromValue(rule.severity().label())))
        .withProperties(properties);
  }

  private List<Result> results(List<Finding> findings) {
    List<Result> results = new ArrayList<>();
    Source hashed = null;
    LineHashes hashes = null;
    for (Finding finding : findings) {
      Place place = finding.place();
      if (hashes == null || !place.source().equals(hashed)) {
        hashed = place.source();
        hashes = new LineHashes(hashed);
      }
      PartialFingerprints fingerprints = new PartialFingerprints();
      fingerprints.setAdditionalProperty("primaryLocationLineHash", hashes.of(place.line()));
      results.add(result(finding).withPartialFingerprints(fingerprints));
    }
    return results;
  }

  private Result result(Finding finding) {
    // GitHub shows neither fixes nor unlinked related locations, so both go into the message.
    StringBuilder text = new StringBuilder(plain(finding.message())).append('.');
    if (!finding.help().isEmpty()) {
      text.append("\nhelp: ").append(plain(finding.help()));
    }
    Set<Location> related = new LinkedHashSet<>();
    for (Finding.Related other : finding.related()) {
      int id = related.size() + 1;
      related.add(
          location(other.place())
              .withId(id)
              .withMessage(new Message().withText(plain(other.label()))));
      text.append("\n[").append(plain(other.label())).append("](").append(id).append(')');
    }
    return new Result()
        .withRuleId(finding.rule().id())
        .withRuleIndex(ruleIndex.get(finding.rule().id()))
        .withLevel(Result.Level.fromValue(finding.severity().label()))
        .withMessage(new Message().withText(text.toString()))
        .withLocations(List.of(location(finding.place())))
        .withRelatedLocations(related.isEmpty() ? null : related);
  }

  private static Location location(Place place) {
    String uri = URLEncoder.encode(place.path(), UTF_8).replace("+", "%20").replace("%2F", "/");
    Region region =
        new Region()
            .withStartLine(place.line())
            .withStartColumn(place.column())
            .withEndLine(place.line())
            .withEndColumn(place.endColumn());
    return new Location()
        .withPhysicalLocation(
            new PhysicalLocation()
                .withArtifactLocation(new ArtifactLocation().withUri(uri))
                .withRegion(region));
  }

  private static Notification notification(Notification.Level level, String text) {
    return new Notification().withLevel(level).withMessage(new Message().withText(plain(text)));
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private static String plain(String text) {
    return Inert.text(text)
        .replace("\\", "\\\\")
        .replace("[", "\\[")
        .replace("]", "\\]")
        .replace("{", "{{")
        .replace("}", "}}");
  }
}

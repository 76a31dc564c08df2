package dev.cronvet.sarif;

import com.contrastsecurity.sarif.Invocation;
import com.contrastsecurity.sarif.Message;
import com.contrastsecurity.sarif.Notification;
import com.contrastsecurity.sarif.ReportingDescriptor;
import com.contrastsecurity.sarif.Run;
import com.contrastsecurity.sarif.SarifSchema210;
import com.contrastsecurity.sarif.Tool;
import com.contrastsecurity.sarif.ToolComponent;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes one run's findings as a SARIF log. */
public final class SarifReport {
  /** GitHub refuses a whole upload that has more. */
  private static final int MOST_RESULTS = 25_000;

  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

  private final String version;
  private final Map<RuleInfo, String> pages;

  /** {@code pages} holds every rule with its page in Markdown, in the order to list them. */
  public SarifReport(String version, Map<RuleInfo, String> pages) {
    this.version = version;
    this.pages = pages;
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
    pages.forEach((rule, page) -> rules.add(Descriptors.of(rule, page)));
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
            .withResults(new Results(pages.keySet()).of(mostSevere(findings)));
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

  private static Notification notification(Notification.Level level, String text) {
    return new Notification()
        .withLevel(level)
        .withMessage(new Message().withText(Results.plain(text)));
  }
}

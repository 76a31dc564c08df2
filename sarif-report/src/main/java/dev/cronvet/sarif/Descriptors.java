package dev.cronvet.sarif;

import com.contrastsecurity.sarif.MultiformatMessageString;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.ReportingConfiguration;
import com.contrastsecurity.sarif.ReportingDescriptor;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import java.util.Set;
import java.util.regex.Pattern;

/** Rules as SARIF describes them. */
final class Descriptors {
  private static final int LONGEST_DESCRIPTION = 1024;

  private static final Pattern RELATIVE_LINK =
      Pattern.compile("\\[([^\\[\\]]++)]\\((?!http)[^)]++\\)");

  private Descriptors() {}

  /** {@code page} is Markdown: a title, then an opening paragraph. */
  static ReportingDescriptor of(RuleInfo rule, String page) {
    String opening = unlinked(page).split("\n\n", 3)[1].replace('\n', ' ');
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
        .withHelp(new MultiformatMessageString().withText(opening).withMarkdown(unlinked(page)))
        .withDefaultConfiguration(
            new ReportingConfiguration()
                .withEnabled(!rule.optIn())
                .withLevel(ReportingConfiguration.Level.fromValue(rule.severity().label())))
        .withProperties(properties);
  }

  /** A link to another page of the manual leads nowhere from an alert. */
  private static String unlinked(String page) {
    return RELATIVE_LINK.matcher(page).replaceAll("$1");
  }
}

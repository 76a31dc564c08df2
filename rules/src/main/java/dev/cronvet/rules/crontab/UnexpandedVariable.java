package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.PathReferences;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Place;
import java.util.ArrayList;
import java.util.List;

/** Flags a variable in a crontab's {@code PATH} setting, where no cron expands one. */
public final class UnexpandedVariable implements TableRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "unexpanded-variable",
          Severity.WARNING,
          "A variable in a crontab's `PATH` stays literal");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  // No fix: only the author knows which directories the variable stood for.
  @Override
  public List<Finding> check(Table table, Document document) {
    List<Finding> findings = new ArrayList<>();
    for (PathReferences references : document.facts(PathReferences.class)) {
      Place first = references.variables().get(0);
      findings.add(
          Finding.of(
                  INFO,
                  first,
                  "cron does not expand `"
                      + first.text()
                      + "` in a setting, so the directories that it stands for are not searched")
              .withLabel("stays as written")
              .withHelp("write each directory out, as in `PATH=/usr/local/bin:/usr/bin:/bin`"));
    }
    return findings;
  }
}

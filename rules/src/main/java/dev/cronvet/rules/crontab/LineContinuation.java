package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Continuation;
import dev.cronvet.facts.crontab.Flavour;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Place;
import java.util.ArrayList;
import java.util.List;

/** Flags a line that is wrapped with a backslash, where cron does not join lines. */
public final class LineContinuation implements TableRule {
  private static final RuleInfo INFO =
      new RuleInfo("line-continuation", Severity.ERROR, "A crontab line is wrapped with `\\`");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Table table, Document document) {
    List<Finding> findings = new ArrayList<>();
    for (Continuation wrapped : document.facts(Continuation.class)) {
      findings.addAll(
          Flavours.judge(
              table.flavours(),
              flavour -> !flavour.has(Flavour.Trait.JOINS_LINES),
              flavour -> Flavours.unlessSample(table, describe(wrapped.breaks(), flavour))));
    }
    return findings;
  }

  private static Finding describe(List<Place> breaks, Flavour flavour) {
    List<Fix.Edit> joins = new ArrayList<>();
    for (Place gap : breaks) {
      // As in a shell, only an indent parts the two halves.
      boolean spaced = gap.source().text().startsWith(" ", gap.span().start() - 1);
      joins.add(new Fix.Edit(gap, spaced || gap.text().endsWith("\n") ? "" : " "));
    }
    int backslash = breaks.get(0).span().start();
    return Finding.of(
            INFO,
            breaks.get(0).source().place(backslash, backslash + 1),
            "a backslash does not continue a crontab line: this one is cut short, and at the next "
                + flavour.onBadLine())
        .withHelp("write it on one line, or move the command into a script")
        .withFix(new Fix("Join the lines", false, joins));
  }
}

package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Flavour;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.facts.crontab.UnendedLine;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Place;
import java.util.List;

/** Flags a last line that no line feed ends. */
public final class MissingNewline implements TableRule {
  private static final RuleInfo INFO =
      new RuleInfo("missing-newline", Severity.ERROR, "A crontab's last line has no newline");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Table table, Document document) {
    List<UnendedLine> unended = document.facts(UnendedLine.class);
    if (unended.isEmpty() || table.rewritten()) {
      return List.of();
    }
    return Flavours.judge(
        table,
        Flavour.Trait.NEEDS_FINAL_NEWLINE,
        flavour -> Flavours.unlessSample(table, describe(unended.get(0).end(), flavour)));
  }

  private static Finding describe(Place end, Flavour flavour) {
    return Finding.of(
            INFO,
            end,
            "the last line has no newline, so `crontab` refuses it and " + flavour.onBadLine())
        .withHelp("end the file with a newline")
        .withFix(Fix.safe("Add the final newline", end, "\n"));
  }
}

package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Command;
import dev.cronvet.facts.crontab.Flavour;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.facts.crontab.UserColumn;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Place;
import java.util.List;

/** Flags an entry of a system table that goes straight from its schedule to its command. */
public final class MissingUser implements EntryRule {
  private static final RuleInfo INFO =
      new RuleInfo("missing-user", Severity.ERROR, "An entry of a system crontab names no user");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Table table, Command command, UserColumn column) {
    if (table.kind() != Table.Kind.SYSTEM || column.looks() != UserColumn.Looks.PROGRAM) {
      return List.of();
    }
    Place gap = column.word().start();
    return Flavours.judge(
        table,
        Flavour.Trait.SYSTEM_TABLES,
        flavour -> Flavours.unlessSample(table, describe(gap, flavour)));
  }

  private static Finding describe(Place gap, Flavour flavour) {
    return Finding.of(
            INFO,
            gap,
            "in a system crontab the command's first word is taken for a user, so "
                + flavour.onBadLine())
        .withLabel("a user belongs here")
        .withHelp("put the account that runs the job, such as `root`, before the command")
        .withFix(Fix.unsafe("Run it as `root`", gap, "root "));
  }
}

package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Command;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.facts.crontab.UserColumn;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Fix;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import dev.cronvet.text.Place;
import java.util.List;

/** Flags a user's name in a table that has no column for one. */
public final class UnexpectedUser implements EntryRule {
  private static final RuleInfo INFO =
      new RuleInfo(
          "unexpected-user", Severity.ERROR, "An entry of a personal crontab names a user");

  @Override
  public RuleInfo info() {
    return INFO;
  }

  @Override
  public List<Finding> check(Table table, Command command, UserColumn column) {
    if (table.kind() != Table.Kind.PERSONAL || column.looks() != UserColumn.Looks.ACCOUNT) {
      return List.of();
    }
    Place user = column.word();
    Place withGap = new Place(user.source(), user.span().through(column.next().span()));
    Finding finding =
        Finding.of(
                INFO,
                user,
                "this crontab has no user column, so the shell looks for a program of this name"
                    + " and the command never runs")
            .withLabel("run as a program")
            .withHelp("remove the name: the jobs of a personal crontab run as its owner")
            .withFix(Fix.unsafe("Remove the user", withGap, ""));
    return List.of(Flavours.unlessSample(table, finding));
  }
}

package dev.cronvet.rules.crontab;

import dev.cronvet.facts.crontab.Command;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.facts.crontab.UserColumn;
import dev.cronvet.model.Document;
import dev.cronvet.model.Finding;
import dev.cronvet.model.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A rule about each entry of a crontab that has a command. */
interface EntryRule extends TableRule {
  List<Finding> check(Table table, Command command, UserColumn column);

  @Override
  default List<Finding> check(Table table, Document document) {
    List<Finding> findings = new ArrayList<>();
    for (Job job : document.jobs()) {
      Optional<Command> command = job.fact(Command.class);
      Optional<UserColumn> column = job.fact(UserColumn.class);
      if (command.isPresent() && column.isPresent()) {
        for (Finding finding : check(table, command.get(), column.get())) {
          findings.add(finding.withJob(job));
        }
      }
    }
    return findings;
  }
}

package dev.cronvet.rules;

import dev.cronvet.rules.kubernetes.NameTooLong;
import dev.cronvet.rules.kubernetes.RemovedApi;
import dev.cronvet.rules.kubernetes.ShortStartingDeadline;
import dev.cronvet.rules.kubernetes.UnquotedTemplateSchedule;
import java.util.List;

final class ClusterRules {
  static final List<Rule> ALL =
      List.of(
          new ShortStartingDeadline(),
          new RemovedApi(),
          new NameTooLong(),
          new UnquotedTemplateSchedule());

  private ClusterRules() {}
}

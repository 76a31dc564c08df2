package dev.cronvet.rules;

import dev.cronvet.rules.file.MisplacedKey;
import dev.cronvet.rules.file.UnknownKey;
import dev.cronvet.rules.file.UnreadableFile;
import dev.cronvet.rules.handler.MissingHandler;
import dev.cronvet.rules.handler.RedirectedPath;
import dev.cronvet.rules.handler.ScheduleFilteredOut;
import dev.cronvet.rules.handler.UnmatchedDispatch;
import dev.cronvet.rules.quota.PlanLimit;
import java.util.List;

final class HostedRules {
  static final List<Rule> ALL =
      List.of(
          new UnreadableFile(),
          new MisplacedKey(),
          new UnknownKey(),
          new UnmatchedDispatch(),
          new ScheduleFilteredOut(),
          new MissingHandler(),
          new RedirectedPath(),
          new PlanLimit());

  private HostedRules() {}
}

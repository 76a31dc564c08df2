package dev.cronvet.rules;

import dev.cronvet.rules.spring.InvalidScheduledMethod;
import dev.cronvet.rules.spring.SchedulingNotEnabled;
import dev.cronvet.rules.spring.UnresolvedPlaceholder;
import java.util.List;

final class JvmRules {
  static final List<Rule> ALL =
      List.of(
          new SchedulingNotEnabled(), new InvalidScheduledMethod(), new UnresolvedPlaceholder());

  private JvmRules() {}
}

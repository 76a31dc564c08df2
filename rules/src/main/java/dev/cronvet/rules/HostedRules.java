package dev.cronvet.rules;

import java.util.List;

final class HostedRules {
  static final List<Rule> ALL = List.of();

  private HostedRules() {}
}

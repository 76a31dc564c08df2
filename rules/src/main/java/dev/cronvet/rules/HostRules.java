package dev.cronvet.rules;

import java.util.List;

final class HostRules {
  static final List<Rule> ALL = List.of();

  private HostRules() {}
}

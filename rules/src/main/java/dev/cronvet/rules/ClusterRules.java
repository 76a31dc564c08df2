package dev.cronvet.rules;

import java.util.List;

final class ClusterRules {
  static final List<Rule> ALL = List.of();

  private ClusterRules() {}
}

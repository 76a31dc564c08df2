package dev.cronvet.rules;

import java.util.List;

final class JvmRules {
  static final List<Rule> ALL = List.of();

  private JvmRules() {}
}

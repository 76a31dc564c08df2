package dev.cronvet.rules;

import java.util.List;

final class ExpressionRules {
  static final List<Rule> ALL = List.of();

  private ExpressionRules() {}
}

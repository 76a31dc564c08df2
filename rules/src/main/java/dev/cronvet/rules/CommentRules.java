package dev.cronvet.rules;

import java.util.List;

final class CommentRules {
  static final List<Rule> ALL = List.of();

  private CommentRules() {}
}

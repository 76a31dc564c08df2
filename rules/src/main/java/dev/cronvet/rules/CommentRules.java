package dev.cronvet.rules;

import dev.cronvet.rules.comment.CommentMismatch;
import java.util.List;

final class CommentRules {
  static final List<Rule> ALL = List.of(new CommentMismatch());

  private CommentRules() {}
}

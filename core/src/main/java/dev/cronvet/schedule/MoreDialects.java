package dev.cronvet.schedule;

import java.util.List;

/** The dialects of libraries and less common platforms, loaded only when one is asked for. */
final class MoreDialects {
  private MoreDialects() {}

  static List<Dialect> all() {
    return List.of();
  }
}

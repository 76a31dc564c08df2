package dev.cronvet.model;

import java.util.Locale;

/** How sure a finding is, from the least severe up. */
public enum Severity {
  /** Worth a look. */
  NOTE,
  /** It runs, almost surely not as meant. */
  WARNING,
  /** The platform refuses it, or it cannot work. */
  ERROR;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isAtLeast(Severity other) {
    return compareTo(other) >= 0;
  }
}

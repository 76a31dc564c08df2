package dev.cronvet.schedule;

/** What a dialect makes of a range such as {@code 22-2}. */
public enum Wraparound {
  REFUSED("refused"),
  /** The platform's own validator refuses it; what the service does is not known. */
  REFUSED_BY_VALIDATOR("refused by its validator"),
  /** Refused, unless it has a step, when it matches nothing. */
  REFUSED_UNLESS_STEPPED("refused; with a step, matches nothing"),
  MATCHES_NOTHING("matches nothing"),
  WRAPS("wraps round"),
  /** Wraps, but takes in the value before its start, or loses its place when it has a step. */
  WRAPS_WRONGLY("wraps, off by one"),
  /** Weekdays wrap. Elsewhere it matches its start alone, or nothing if it is in a list. */
  KEEPS_START("matches only 22; weekdays wrap"),
  /** Read as {@code 2-22}. */
  SWAPPED("ends are swapped");

  private final String description;

  Wraparound(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}

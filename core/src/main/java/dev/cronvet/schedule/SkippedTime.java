package dev.cronvet.schedule;

/** What becomes of a run whose local time is skipped when the clocks go forward. */
public enum SkippedTime {
  LOST,
  /** It runs as the gap ends: 02:30 becomes 03:00. */
  GAP_END,
  /** It runs later by the gap's length: 02:30 becomes 03:30. */
  SHIFTED
}

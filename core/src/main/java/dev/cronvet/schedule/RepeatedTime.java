package dev.cronvet.schedule;

/** In which pass a run happens when the clocks go back and its local time comes twice. */
public enum RepeatedTime {
  FIRST,
  SECOND,
  BOTH
}

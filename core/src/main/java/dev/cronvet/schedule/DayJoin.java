package dev.cronvet.schedule;

/** Whether a date must match both day fields, or either. */
public enum DayJoin {
  AND,
  OR
}

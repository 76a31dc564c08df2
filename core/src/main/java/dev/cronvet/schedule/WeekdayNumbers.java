package dev.cronvet.schedule;

/** The numbers that a dialect writes for the days of the week. */
public enum WeekdayNumbers {
  SUNDAY_0("0-6, 0 is Sunday", 0, 6, 0),
  SUNDAY_0_OR_7("0-7, 0 and 7 are Sunday", 0, 7, 0),
  /** As {@link #SUNDAY_0_OR_7}, but a star counts from Monday and the name SUN is 7. */
  MONDAY_1("0-7, 0 and 7 are Sunday, * starts on Monday", 0, 7, 0),
  SUNDAY_1("1-7, 1 is Sunday", 1, 7, 1),
  MONDAY_0("0-6, 0 is Monday", 0, 6, 6);

  private final String description;
  private final int min;
  private final int max;
  private final int sunday;

  WeekdayNumbers(String description, int min, int max, int sunday) {
    this.description = description;
    this.min = min;
    this.max = max;
    this.sunday = sunday;
  }

  public String description() {
    return description;
  }

  public int min() {
    return min;
  }

  public int max() {
    return max;
  }

  /** The weekday that a written number means, with 0 for Sunday. */
  public int normalise(int written) {
    return (written + 7 - sunday) % 7;
  }

  /** The number that this dialect's name for a weekday stands for, given 0 for Sunday. */
  public int write(int weekday) {
    if (weekday == 0) {
      return this == MONDAY_1 ? 7 : sunday;
    }
    return this == MONDAY_0 ? weekday - 1 : weekday + sunday;
  }
}

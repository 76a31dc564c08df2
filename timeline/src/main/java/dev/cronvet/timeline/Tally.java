package dev.cronvet.timeline;

/** How many runs there are. The first and the last mean nothing if there are none. */
public record Tally(long count, long first, long last) {
  public static Tally of(Runs runs) {
    long count = 0;
    long first = runs.next();
    long last = first;
    for (long run = first; run != Runs.END; run = runs.next()) {
      count++;
      last = run;
    }
    return new Tally(count, first, last);
  }
}

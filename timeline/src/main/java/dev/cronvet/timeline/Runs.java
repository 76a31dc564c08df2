package dev.cronvet.timeline;

import java.util.List;

/** One job's runs in a window, found as they are asked for. */
public interface Runs {
  long END = Long.MAX_VALUE;

  /** The next run in epoch seconds, later than the last one, or {@link #END}. */
  long next();

  /** What there is to say about the day of the run last returned. */
  default List<Annotation> annotations() {
    return List.of();
  }
}

package dev.cronvet.scanners.jvm.code;

import dev.cronvet.model.Job;
import dev.cronvet.model.Platform;
import java.util.List;

/** The one step from a framework's annotations and calls to its jobs, whichever tool read them. */
public interface Framework {
  Platform platform();

  /**
   * False only if a file with this text certainly has none of its schedules, and need not be
   * parsed.
   */
  boolean mayBeUsedIn(String text);

  List<Job> jobs(Code code, Surroundings surroundings);
}

package dev.cronvet.rules.comment;

import dev.cronvet.model.Job;
import dev.cronvet.text.Place;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Groups the schedules that a reader sees as one list: those a few lines apart, with none blank.
 */
final class Blocks {
  private static final int FARTHEST_LINE = 4;
  private static final int LARGEST = 32;

  private Blocks() {}

  /** Each job's block, in the order of {@code jobs}. */
  static IdentityHashMap<Job, List<Job>> of(List<Job> jobs) {
    IdentityHashMap<Job, List<Job>> blocks = new IdentityHashMap<>();
    List<Job> block = new ArrayList<>();
    for (Job job : jobs) {
      if (block.size() == LARGEST
          || (!block.isEmpty() && !adjoins(block.get(block.size() - 1), job))) {
        block = new ArrayList<>();
      }
      block.add(job);
      blocks.put(job, block);
    }
    return blocks;
  }

  /** Found by place, since comparing whole jobs is slow. */
  static int indexOf(Job job, List<Job> block) {
    int index = 0;
    while (block.get(index).trigger().place().compareTo(job.trigger().place()) != 0) {
      index++;
    }
    return index;
  }

  private static boolean adjoins(Job earlier, Job later) {
    Place from = earlier.trigger().place();
    Place to = later.trigger().place();
    if (!from.source().equals(to.source())
        || to.line() < from.line()
        || to.line() - from.line() > FARTHEST_LINE) {
      return false;
    }
    for (int line = from.line() + 1; line < to.line(); line++) {
      if (from.source().line(line).text().isBlank()) {
        return false;
      }
    }
    return earlier.environment().equals(later.environment());
  }
}

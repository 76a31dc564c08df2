package dev.cronvet.model;

import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/** One file's jobs, and the facts about the file itself. */
public record Document(Source source, List<Job> jobs, List<Fact> facts) {
  public Document {
    jobs = List.copyOf(jobs);
    facts = List.copyOf(facts);
  }

  /** A file that turned out to hold nothing of interest. */
  public static Document empty(Source source) {
    return new Document(source, List.of(), List.of());
  }

  public boolean isEmpty() {
    return jobs.isEmpty() && facts.isEmpty();
  }

  public <T extends Fact> List<T> facts(Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Fact fact : facts) {
      if (type.isInstance(fact)) {
        found.add(type.cast(fact));
      }
    }
    return found;
  }
}

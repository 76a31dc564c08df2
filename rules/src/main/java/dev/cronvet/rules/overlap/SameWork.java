package dev.cronvet.rules.overlap;

import dev.cronvet.facts.Target;
import dev.cronvet.model.Document;
import dev.cronvet.model.Job;
import dev.cronvet.model.Zone;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Groups the jobs of a document that do the same work in the same environment and zone. */
final class SameWork {
  private SameWork() {}

  /** Only groups of two or more enabled jobs, each in the order of the file. */
  static List<List<Job>> groups(Document document) {
    if (document.jobs().size() < 2) {
      return List.of();
    }
    Map<List<String>, List<Job>> groups = new LinkedHashMap<>();
    for (Job job : document.jobs()) {
      Optional<Target> target = job.fact(Target.class);
      Optional<ZoneId> zone = job.knownZone();
      if (target.isPresent()
          && job.enabled()
          && (zone.isPresent() || job.zone() instanceof Zone.Undeclared)) {
        String zoneName = zone.isPresent() ? zone.get().normalized().getId() : "";
        List<String> key = List.of(target.get().identity(), job.environment(), zoneName);
        List<Job> group = groups.get(key);
        if (group == null) {
          group = new ArrayList<>();
          groups.put(key, group);
        }
        group.add(job);
      }
    }
    List<List<Job>> several = new ArrayList<>();
    for (List<Job> group : groups.values()) {
      if (group.size() > 1) {
        several.add(group);
      }
    }
    return several;
  }
}

package dev.cronvet.scanners;

import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.text.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A small repository on disk, written as one text in which {@code === PATH} starts each file. */
public record Repository(Scanned scanned) {

  public static Repository scan(Path scratch, String files) throws IOException {
    List<String> pathsAndTexts = new ArrayList<>();
    for (String file : files.substring("=== ".length()).split("(?m)^=== ", -1)) {
      pathsAndTexts.add(file.substring(0, file.indexOf('\n')).strip());
      pathsAndTexts.add(file.substring(file.indexOf('\n') + 1));
    }
    return new Repository(Scanned.of(scratch, pathsAndTexts.toArray(String[]::new)));
  }

  public List<Job> jobs() {
    return scanned.jobs();
  }

  public <T extends Fact> List<T> facts(Class<T> type) {
    return scanned.facts(type);
  }

  /**
   * A line for each job: place, name, expression or {@code ?}, and what else is not the default.
   */
  public List<String> rows() {
    return jobs().stream().map(Repository::row).toList();
  }

  private static String row(Job job) {
    Place place = job.trigger().place();
    return place.path()
        + ":"
        + place.line()
        + " "
        + job.name()
        + " "
        + job.cron()
            .map(c -> (c.reading().accepted() ? "" : "refused ") + "`" + c.expression() + "`")
            .orElse("?")
        + job.knownZone().map(zone -> " " + zone).orElse("")
        + (job.environment().isEmpty() ? "" : " in " + job.environment())
        + (job.enabled() ? "" : " off");
  }
}

package dev.cronvet.scanners;

import dev.cronvet.model.Deployment;
import dev.cronvet.model.Document;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A small repository on disk, written as one text in which {@code === PATH} starts each file. */
public record Repository(List<Document> documents) {

  public static Repository scan(Path scratch, String files) throws IOException {
    Path root = Files.createTempDirectory(scratch, "repo").toRealPath();
    List<String> paths = new ArrayList<>();
    for (String file : files.substring("=== ".length()).split("(?m)^=== ", -1)) {
      String path = file.substring(0, file.indexOf('\n')).strip();
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), file.substring(file.indexOf('\n') + 1));
      paths.add(path);
    }
    Collections.sort(paths);
    Disk disk = new Disk(root, root);
    FileScan scan = new FileScan(disk, new Project(disk, () -> paths, Deployment.UNDECLARED));
    List<Document> documents = new ArrayList<>();
    for (String path : paths) {
      documents.addAll(scan.documents(path, List.of()));
    }
    return new Repository(documents);
  }

  public List<Job> jobs() {
    return documents.stream().flatMap(document -> document.jobs().stream()).toList();
  }

  public <T extends Fact> List<T> facts(Class<T> type) {
    return documents.stream().flatMap(document -> document.facts(type).stream()).toList();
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

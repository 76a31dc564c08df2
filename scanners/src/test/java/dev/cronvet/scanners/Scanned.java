package dev.cronvet.scanners;

import dev.cronvet.model.Deployment;
import dev.cronvet.model.Document;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.model.Trigger;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Files written to disk, and what all the scanners found in them. */
public record Scanned(List<Document> documents) {
  /** Takes paths and texts in turn. In a text, ¶ is a line feed. */
  public static Scanned of(Path scratch, String... pathsAndTexts) throws IOException {
    Path root = Files.createTempDirectory(scratch, "repo").toRealPath();
    Map<String, String> files = new TreeMap<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.put(pathsAndTexts[i], pathsAndTexts[i + 1].replace('¶', '\n'));
    }
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(root.resolve(file.getKey()).getParent());
      Files.writeString(root.resolve(file.getKey()), file.getValue());
    }
    List<String> paths = List.copyOf(files.keySet());
    Disk disk = new Disk(root, root);
    FileScan scan = new FileScan(disk, new Project(disk, () -> paths, Deployment.UNDECLARED));
    List<Document> documents = new ArrayList<>();
    for (String path : paths) {
      documents.addAll(scan.documents(path, List.of()));
    }
    return new Scanned(documents);
  }

  public List<Job> jobs() {
    return documents.stream().flatMap(document -> document.jobs().stream()).toList();
  }

  public <T extends Fact> List<T> facts(Class<T> type) {
    return documents.stream().flatMap(document -> document.facts(type).stream()).toList();
  }

  /** Each job's expression, its words if it has no calendar, or "unresolved". */
  public List<String> triggers() {
    return jobs().stream().map(job -> describe(job.trigger())).toList();
  }

  private static String describe(Trigger trigger) {
    if (trigger instanceof Trigger.Cron cron) {
      return cron.expression().value();
    }
    return trigger instanceof Trigger.NoCalendar period ? period.description() : "unresolved";
  }
}

package dev.cronvet.scanners;

import dev.cronvet.model.Document;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.FileBytes;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Markers;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Offers one file to the scanners. */
public final class FileScan {
  private final Disk disk;
  private final Project project;
  private final List<Markers> markers = new ArrayList<>();

  public FileScan(Disk disk, Project project) {
    this.disk = disk;
    this.project = project;
    for (Scanner scanner : Scanners.all()) {
      markers.add(new Markers(scanner.markers()));
    }
  }

  /** The documents of the scanners that claim the file and find their markers in it. */
  public List<Document> documents(String path) throws IOException {
    FilePath name = new FilePath(path);
    FileBytes bytes = disk.load(path);
    List<Scanner> interested = new ArrayList<>();
    for (int i = 0; i < markers.size(); i++) {
      Scanner scanner = Scanners.all().get(i);
      if (scanner.claims(name) && bytes.mayHold(markers.get(i))) {
        interested.add(scanner);
      }
    }
    List<Document> documents = new ArrayList<>();
    if (!interested.isEmpty()) {
      Source source = disk.decode(path, bytes);
      for (Scanner scanner : interested) {
        Document document = scanner.scan(source, project);
        if (!document.isEmpty()) {
          documents.add(document);
        }
      }
    }
    return documents;
  }
}

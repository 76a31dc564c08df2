package dev.cronvet.scanners;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.model.Document;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.FileBytes;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Markers;
import dev.cronvet.scanners.files.PassedOver;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Offers one file to the scanners, deciding from its name and bytes before decoding it. */
public final class FileScan {
  private static final FilePath ANY_FILE = new FilePath("any/file.of-no-known-kind");

  private final Disk disk;
  private final Project project;
  private final List<Candidate> candidates = new ArrayList<>();

  /** A scanner that claims any file at all says nothing about a file by claiming it. */
  private record Candidate(Scanner scanner, Markers markers, boolean claimsAny) {}

  public FileScan(Disk disk, Project project) {
    this.disk = disk;
    this.project = project;
    for (Scanner scanner : Scanners.all()) {
      candidates.add(
          new Candidate(scanner, new Markers(scanner.markers()), scanner.claims(ANY_FILE)));
    }
  }

  /** Whether the name alone suggests that the file may hold a schedule. */
  public boolean isClaimed(String path) {
    FilePath name = new FilePath(path);
    for (Candidate candidate : candidates) {
      if (!candidate.claimsAny && candidate.scanner.claims(name)) {
        return true;
      }
    }
    return false;
  }

  /**
   * The documents of the {@code assigned} scanners, and of those that claim the file and find their
   * markers.
   */
  public List<Document> documents(String path, List<Scanner> assigned) throws IOException {
    FilePath name = new FilePath(path);
    List<Candidate> claiming = new ArrayList<>(2);
    boolean claimed = !assigned.isEmpty();
    for (Candidate candidate : candidates) {
      if (candidate.scanner.claims(name) && !isCoveredBy(assigned, candidate)) {
        claiming.add(candidate);
        claimed |= !candidate.claimsAny;
      }
    }
    FileBytes bytes = disk.load(path, !claimed);
    List<Scanner> interested = new ArrayList<>(assigned);
    for (Candidate candidate : claiming) {
      if (bytes.mayHold(candidate.markers)) {
        interested.add(candidate.scanner);
      }
    }
    if (bytes.isCutShort() && claimed) {
      return tooLarge(path, !interested.isEmpty());
    }
    return interested.isEmpty() ? List.of() : scan(disk.decode(path, bytes), interested);
  }

  /** The documents of the scanners that know the file by its text, whatever its name. */
  public List<Document> recognisedDocuments(String path) throws IOException {
    Source source = disk.read(path);
    List<Scanner> recognising = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (candidate.scanner.recognises(source)) {
        recognising.add(candidate.scanner);
      }
    }
    return scan(source, recognising);
  }

  private static boolean isCoveredBy(List<Scanner> assigned, Candidate candidate) {
    for (Scanner other : assigned) {
      if (other.equals(candidate.scanner)
          || (candidate.claimsAny
              && !Collections.disjoint(candidate.scanner.platforms(), other.platforms()))) {
        return true;
      }
    }
    return false;
  }

  private List<Document> scan(Source source, List<Scanner> scanners) {
    List<Document> documents = new ArrayList<>();
    for (Scanner scanner : scanners) {
      Document document = scanner.scan(source, project);
      if (!document.isEmpty()) {
        documents.add(document);
      }
    }
    return documents;
  }

  private List<Document> tooLarge(String path, boolean marked) throws PassedOver {
    PassedOver refusal = new PassedOver(PassedOver.Reason.TOO_LARGE);
    if (!marked) {
      throw refusal;
    }
    Source source = disk.unread(path);
    ParseFailure failure =
        new ParseFailure(
            source.place(0, 0),
            "it is " + refusal.reason().words(),
            "split the file, or exclude it in cronvet.toml",
            null);
    return List.of(new Document(source, List.of(), List.of(failure)));
  }
}

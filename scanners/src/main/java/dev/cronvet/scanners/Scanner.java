package dev.cronvet.scanners;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.util.List;

/**
 * Knows where a platform keeps its schedules and records what it sees there, judging nothing. Every
 * scanner is loaded on every run and called from several threads, so it holds no state and leaves
 * the reading to classes that load only when {@link #scan} is called.
 */
public interface Scanner {
  /** The platforms whose jobs it finds. */
  List<Platform> platforms();

  /** Whether a file of this name may hold its schedules. Called for every file: keep it cheap. */
  boolean claims(FilePath path);

  /**
   * Lower-case ASCII words, of which every file that it has anything to say about holds one, in any
   * case. Other files are not decoded; the longer the shortest word, the faster the search. With no
   * words, every claimed file is scanned.
   */
  List<String> markers();

  /** Also called for files that it does not claim, when settings or {@link #recognises} say so. */
  Document scan(Source source, Project project);

  /** Whether a file that the user named, and that no scanner claims, is by its text one of ours. */
  default boolean recognises(Source source) {
    return false;
  }

  /** Whether a file of this name may hold the value of a schedule that another file declares. */
  default boolean takesValuesFrom(FilePath path) {
    return false;
  }
}

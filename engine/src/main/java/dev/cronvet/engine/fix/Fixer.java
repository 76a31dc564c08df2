package dev.cronvet.engine.fix;

import dev.cronvet.engine.report.FileFix;
import dev.cronvet.engine.report.Gaps;
import dev.cronvet.files.Disk;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes proved fixes to disk, and keeps account of them. */
public final class Fixer {
  private final List<String> applied = new ArrayList<>();
  private final Set<Source> leftAlone = new HashSet<>();
  private Gaps gaps = Gaps.NONE;

  /** A line for each fix made. */
  public List<String> applied() {
    return applied;
  }

  /** The files that could not be written. */
  public Gaps gaps() {
    return gaps;
  }

  public void write(FixPlan plan, Disk disk) {
    for (FileFix file : plan.files()) {
      Source source = file.source();
      try {
        if (!leftAlone.contains(source)) {
          write(file, disk.realFile(source.path()));
        }
      } catch (IOException e) {
        leaveAlone(
            source, Gaps.failure(source.shownPath() + " was not fixed: " + BadInput.reason(e)));
      }
    }
  }

  private void write(FileFix fix, Path file) throws IOException {
    Optional<String> obstacle = obstacle(fix, file);
    if (obstacle.isPresent()) {
      leaveAlone(
          fix.source(),
          Gaps.notice(fix.source().shownPath() + " was not fixed: " + obstacle.get()));
      return;
    }
    List<String> titles =
        fix.fixes().stream()
            .map(one -> one.edits().get(0).place().shownLine() + ": " + one.title())
            .toList();
    AtomicFile.write(file, fix.content());
    applied.addAll(titles);
  }

  private static Optional<String> obstacle(FileFix fix, Path file) throws IOException {
    if (!Arrays.equals(Files.readAllBytes(file), fix.original())) {
      return Optional.of(
          "it is not plain UTF-8, or has just changed, so writing it would alter other bytes");
    }
    if (!Files.isWritable(file)) {
      return Optional.of("it is read-only");
    }
    boolean linked =
        file.getFileSystem().supportedFileAttributeViews().contains("unix")
            && (int) Files.getAttribute(file, "unix:nlink") > 1;
    return linked
        ? Optional.of("it has another name, a hard link, which would keep the old text")
        : Optional.empty();
  }

  private void leaveAlone(Source source, Gaps why) {
    leftAlone.add(source);
    gaps = gaps.and(why);
  }
}

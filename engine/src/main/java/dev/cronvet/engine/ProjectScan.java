package dev.cronvet.engine;

import dev.cronvet.engine.settings.Settings;
import dev.cronvet.engine.settings.SettingsFile;
import dev.cronvet.model.Document;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.FileScan;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.Scanners;
import dev.cronvet.scanners.files.Disk;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.PassedOver;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.files.Workspace;
import dev.cronvet.text.BadInput;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Scans one project's files on every core. A file that goes wrong costs only itself. */
final class ProjectScan {
  /** Deep enough for the recursive parsers of libraries, on the deepest real files. */
  private static final long STACK_BYTES = 16 << 20;

  /** Each holds a file of up to the size limit, so more would not fit a small heap. */
  private static final long HEAP_PER_THREAD = 96 << 20;

  private final Workspace workspace;
  private final Disk disk;
  private final Settings settings;
  private final FileScan fileScan;
  private final Request.Progress progress;
  private final GapLog log = new GapLog();

  ProjectScan(Workspace workspace, Request request) {
    this.workspace = workspace;
    this.disk = workspace.disk();
    this.settings = SettingsFile.find(workspace, request.config(), request.workingDirectory());
    this.fileScan =
        new FileScan(disk, new Project(disk, workspace::allFiles, settings.deployment()));
    this.progress = request.progress();
  }

  Settings settings() {
    return settings;
  }

  Disk disk() {
    return disk;
  }

  /** Whether the user asked about this file. One named on the command line cannot be excluded. */
  boolean covers(String path) {
    return workspace.isNamed(path) || (workspace.isSelected(path) && !settings.excludes(path));
  }

  boolean isInTestData(String path) {
    return workspace.isInTestData(path);
  }

  boolean covers(Job job) {
    return covers(job.declaredAt().path()) || covers(job.trigger().place().path());
  }

  Gaps gaps() {
    return new Gaps(workspace.notices(), List.of()).and(log.gaps());
  }

  /**
   * What {@code digest}, called on any thread, makes of each document, always in the same order.
   */
  <T> List<T> map(Function<Document, T> digest) {
    Set<String> early = new LinkedHashSet<>();
    for (String path : workspace.filesKnownEarly()) {
      if (covers(path)) {
        early.add(path);
      }
    }
    List<T> digests = map(List.copyOf(early), digest);
    List<String> rest = pathsToScan();
    rest.removeAll(early);
    digests.addAll(map(rest, digest));
    return digests;
  }

  private <T> List<T> map(List<String> paths, Function<Document, T> digest) {
    List<List<T>> results = new ArrayList<>(Collections.nCopies(paths.size(), List.<T>of()));
    AtomicInteger next = new AtomicInteger();
    inParallel(
        paths.size(),
        () -> {
          for (int i = next.getAndIncrement(); i < paths.size(); i = next.getAndIncrement()) {
            results.set(i, scanSafely(paths.get(i), digest));
            progress.fileDone(paths.size());
          }
        });
    List<T> all = new ArrayList<>();
    for (List<T> ofFile : results) {
      if (!ofFile.isEmpty()) {
        all.addAll(ofFile);
      }
    }
    return all;
  }

  /** The files asked about, and those that may declare a schedule whose value one of them holds. */
  private List<String> pathsToScan() {
    List<String> paths = new ArrayList<>();
    Set<Scanner> fed = new HashSet<>();
    for (String path : workspace.selectedFiles()) {
      if (covers(path)) {
        paths.add(path);
        for (Scanner scanner : workspace.isWhole() ? List.<Scanner>of() : Scanners.all()) {
          if (scanner.takesValuesFrom(new FilePath(path))) {
            fed.add(scanner);
          }
        }
      }
    }
    for (String path : fed.isEmpty() ? List.<String>of() : workspace.allFiles()) {
      FilePath name = new FilePath(path);
      if (!workspace.isSelected(path)
          && !settings.excludes(path)
          && fed.stream().anyMatch(s -> s.claims(name))) {
        paths.add(path);
      }
    }
    return paths;
  }

  private <T> List<T> scanSafely(String path, Function<Document, T> digest) {
    try {
      List<Document> documents = documents(path);
      if (documents.isEmpty()) {
        return List.of();
      }
      List<T> digests = new ArrayList<>();
      for (Document document : documents) {
        digests.add(digest.apply(document));
      }
      return digests;
    } catch (IOException e) {
      noteUnread(path, e);
    } catch (InvalidPathException e) {
      noteRefused(path, path, "its name is not in this locale's character set; set LC_ALL=C.UTF-8");
    } catch (OutOfMemoryError e) {
      log.failed(disk.shown(path), "the Java heap is too small for it");
    } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
      log.failed(disk.shown(path), Faults.describe(e));
    }
    return List.of();
  }

  private List<Document> documents(String path) throws IOException {
    List<Document> documents = fileScan.documents(path, settings.scannersFor(path));
    if (documents.isEmpty() && workspace.isNamed(path)) {
      documents = fileScan.recognisedDocuments(path);
      FilePath name = new FilePath(path);
      if (documents.isEmpty()
          && !fileScan.isClaimed(path)
          && Scanners.all().stream().noneMatch(s -> s.takesValuesFrom(name))) {
        log.leftOut(
            disk.shown(path),
            "of no kind that cronvet knows (`[files]` in cronvet.toml can say which it is)");
      }
    }
    return !documents.isEmpty() && isSecondName(path) ? List.of() : documents;
  }

  /** Whether it is a link to a file that this scan reads the same way under its own name. */
  private boolean isSecondName(String path) throws IOException {
    if (!Files.isSymbolicLink(disk.root().resolve(path))) {
      return false;
    }
    String target = disk.pathOf(disk.realFile(path));
    return covers(target) && !fileScan.documents(target, settings.scannersFor(target)).isEmpty();
  }

  private void noteUnread(String path, IOException cause) {
    String shown = disk.shown(path);
    boolean named = workspace.isNamed(path);
    if (!covers(path)) {
      return;
    }
    if (cause instanceof NoSuchFileException && path.indexOf('\uFFFD') >= 0) {
      noteRefused(path, shown, "its name is not valid UTF-8");
    } else if (cause instanceof NoSuchFileException && !named) {
      log.leftOut(shown, PassedOver.Reason.ABSENT.words());
    } else if (cause instanceof PassedOver passed && !named) {
      if (passed.reason() == PassedOver.Reason.REPOSITORY
          || passed.reason() == PassedOver.Reason.LINK_OUT
          || fileScan.isClaimed(path)) {
        log.leftOut(shown, passed.reason().words());
      }
    } else {
      noteRefused(
          path,
          shown,
          cause instanceof FileNotFoundException ? "permission denied" : BadInput.reason(cause));
    }
  }

  private void noteRefused(String path, String shown, String reason) {
    if (workspace.isNamed(path) || fileScan.isClaimed(path)) {
      log.failed(shown, reason);
    } else {
      log.leftOut(shown, "unreadable (" + reason + ")");
    }
  }

  private static void inParallel(int tasks, Runnable worker) {
    Runtime runtime = Runtime.getRuntime();
    long count =
        Math.min(
            Math.min(tasks, runtime.availableProcessors()),
            Math.max(1, runtime.maxMemory() / HEAP_PER_THREAD));
    List<FutureTask<Boolean>> running = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      FutureTask<Boolean> task = new FutureTask<>(worker, true);
      new Thread(null, task, "cronvet-scan-" + i, STACK_BYTES).start();
      running.add(task);
    }
    try {
      for (FutureTask<Boolean> task : running) {
        task.get();
      }
    } catch (ExecutionException e) {
      throw new IllegalStateException("The scan stopped", e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The scan was interrupted", e);
    }
  }
}

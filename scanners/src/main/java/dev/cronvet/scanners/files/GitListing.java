package dev.cronvet.scanners.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Asks git which files a work tree tracks or would offer to add. */
final class GitListing {
  private final Process search;
  private final List<String> tracked = new ArrayList<>();

  /** The search for untracked files is the slow half, so it goes on in a process of its own. */
  GitListing(Path root) throws IOException {
    search = start(root, "--others", "--exclude-standard");
    collect(start(root, "--cached", "--full-name"), tracked);
  }

  /** A submodule is one entry, and a file in conflict is several. */
  List<String> tracked() {
    return tracked;
  }

  /** Waits for the search, once. Unsorted; a nested repository is one entry. */
  List<String> all() throws IOException {
    List<String> paths = new ArrayList<>(tracked);
    collect(search, paths);
    return paths;
  }

  private static Process start(Path root, String which, String option) throws IOException {
    // With fsmonitor on, a repository's own config could name a program for git to run.
    ProcessBuilder git =
        new ProcessBuilder("git", "-c", "core.fsmonitor=false", "ls-files", "-z", which, option);
    // A hook inherits these, and they describe the repository being committed to, not this one.
    for (String name : List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")) {
      if (System.getenv(name) != null) {
        git.environment().remove(name);
      }
    }
    return git.directory(root.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private static void collect(Process git, List<String> paths) throws IOException {
    String output;
    try (InputStream in = git.getInputStream()) {
      output = new String(in.readAllBytes(), UTF_8);
      if (git.waitFor() != 0) {
        throw new IOException("`git ls-files` exited with " + git.exitValue());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
    for (int start = 0, end; (end = output.indexOf(0, start)) >= 0; start = end + 1) {
      paths.add(output.substring(start, output.charAt(end - 1) == '/' ? end - 1 : end));
    }
  }
}

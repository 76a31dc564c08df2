package dev.cronvet.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input that is being written. */
record Folder(Path root) {
  void write(String name, String text) throws IOException {
    Files.writeString(place(name), text);
  }

  /** Returns where that file goes, having made its folders. */
  Path place(String name) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return file;
  }
}

package dev.cronvet.scanners.files;

import static java.util.Objects.requireNonNullElse;

import dev.cronvet.text.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the files under one root, and nothing that could hang a scan or lies outside it. */
public final class Disk {
  /** Larger files are refused. */
  public static final int SIZE_LIMIT = 32 << 20;

  private final Path root;
  private final ThreadLocal<FileBytes> buffers = ThreadLocal.withInitial(FileBytes::new);

  /** {@code root} is a real path: absolute, with no links in it. */
  public Disk(Path root) {
    this.root = root;
  }

  public Path root() {
    return root;
  }

  /** A file's bytes, valid until this thread loads another. */
  public FileBytes load(String path) throws IOException {
    Path file = root.resolve(path);
    BasicFileAttributes attributes =
        Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (attributes.isSymbolicLink()) {
      file = file.toRealPath();
      if (!file.startsWith(root)) {
        throw new IOException("it is a link out of the scanned tree");
      }
      attributes = Files.readAttributes(file, BasicFileAttributes.class);
    }
    if (!attributes.isRegularFile()) {
      throw new IOException("it is not a regular file");
    }
    FileBytes bytes = buffers.get();
    bytes.fill(file, attributes.size());
    return bytes;
  }

  public Source read(String path) throws IOException {
    return decode(path, load(path));
  }

  public Source decode(String path, FileBytes bytes) throws IOException {
    if (bytes.isCutShort()) {
      throw new IOException("it is larger than the limit of " + (SIZE_LIMIT >> 20) + " MiB");
    }
    BOMInputStream stream =
        BOMInputStream.builder()
            .setInputStream(bytes.stream())
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = Charset.forName(requireNonNullElse(stream.getBOMCharsetName(), "UTF-8"));
    return new Source(
        path, new String(stream.readAllBytes(), charset), stream.hasBOM(), () -> reload(path));
  }

  Optional<Source> tryRead(String path) {
    try {
      return Optional.of(read(path));
    } catch (IOException | InvalidPathException unreadable) {
      return Optional.empty();
    }
  }

  boolean isMarked(String path, Markers markers) {
    try {
      return load(path).mayHold(markers);
    } catch (IOException | InvalidPathException unreadable) {
      return false;
    }
  }

  private String reload(String path) {
    try {
      return read(path).text();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.cronvet.scanners.files;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** One thread's buffer, holding the file that it loaded last, up to the size limit. */
public final class FileBytes {
  private byte[] bytes = new byte[1 << 16];
  private int length;
  private boolean cutShort;

  void fill(Path file, long size) throws IOException {
    cutShort = size > Disk.SIZE_LIMIT;
    int wanted = (int) Math.min(size, Disk.SIZE_LIMIT);
    if (bytes.length < wanted) {
      bytes = new byte[Math.max(wanted, Math.min(bytes.length * 2, Disk.SIZE_LIMIT))];
    }
    try (InputStream in = new FileInputStream(file.toFile())) {
      length = in.readNBytes(bytes, 0, wanted);
    }
  }

  /** False only if what was loaded certainly holds none of the markers. */
  public boolean mayHold(Markers markers) {
    // No UTF-8 starts with these bytes; UTF-16 does, and shows its words only once decoded.
    return (length > 0 && (bytes[0] & 0xfe) == 0xfe && bytes[1] != (byte) 0xd8)
        || markers.occurIn(bytes, length);
  }

  public boolean isCutShort() {
    return cutShort;
  }

  InputStream stream() {
    return new ByteArrayInputStream(bytes, 0, length);
  }
}

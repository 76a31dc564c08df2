package dev.cronvet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The text files that ship in cronvet's jar. */
public final class Resources {
  private Resources() {}

  /** {@code name} starts from the package of {@code beside}. */
  public static String text(Class<?> beside, String name) {
    String path = beside.getPackageName().replace('.', '/') + "/" + name;
    // Asked of the class, the search would first go through every module of the JDK.
    try (InputStream in = beside.getModule().getResourceAsStream(path)) {
      return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

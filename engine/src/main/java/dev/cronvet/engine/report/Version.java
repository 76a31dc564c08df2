package dev.cronvet.engine.report;

import dev.cronvet.text.Resources;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** This build's version. */
public final class Version {
  private Version() {}

  public static String get() {
    return Resources.text(Version.class, "version.txt").strip();
  }
}

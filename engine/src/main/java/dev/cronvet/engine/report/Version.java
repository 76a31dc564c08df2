package dev.cronvet.engine.report;

import dev.cronvet.text.Resources;

/** This build's version. */
public final class Version {
  private Version() {}

  public static String get() {
    return Resources.text(Version.class, "version.txt").strip();
  }
}

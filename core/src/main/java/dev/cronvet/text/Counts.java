package dev.cronvet.text;

/** Numbers of things, in English. */
public final class Counts {
  private Counts() {}

  /** Such as "1 file" or "2 files", for a noun whose plural adds an s. */
  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}

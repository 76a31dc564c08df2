package dev.cronvet.scanners.kubernetes.gotemplate;

/** Ends a rendering that refers to itself or grows without reason. */
final class Budget {
  private static final int DEEPEST = 150;

  private long left = 12_000_000;
  private int depth;

  /** Counts characters of output; a step of work costs as much as a short line. */
  void spend(long amount) {
    left -= amount + 16;
    if (left < 0) {
      throw new Unrenderable("the template's output is too large to follow");
    }
  }

  void enter() {
    spend(0);
    if (++depth > DEEPEST) {
      throw new Unrenderable("the template nests too deeply to follow");
    }
  }

  void leave() {
    depth--;
  }
}

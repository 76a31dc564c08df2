package dev.cronvet.scanners.kubernetes.gotemplate;

/** A template that cannot be followed. The message is a clause that says why. */
public final class Unrenderable extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unrenderable(String reason) {
    super(reason);
  }
}

package dev.cronvet.cli;

/** Exit codes, which are the same in every format. */
final class Exit {
  static final int FINE = 0;
  static final int FINDINGS = 1;
  static final int TROUBLE = 2;
  static final int TOO_FEW_RUNS = 3;

  private Exit() {}
}

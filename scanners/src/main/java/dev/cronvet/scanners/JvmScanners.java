package dev.cronvet.scanners;

import java.util.List;

final class JvmScanners {
  static final List<Scanner> ALL = List.of();

  private JvmScanners() {}
}

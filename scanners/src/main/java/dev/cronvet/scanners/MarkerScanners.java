package dev.cronvet.scanners;

import java.util.List;

final class MarkerScanners {
  static final List<Scanner> ALL = List.of();

  private MarkerScanners() {}
}

package dev.cronvet.scanners;

import java.util.List;

final class CloudScanners {
  static final List<Scanner> ALL = List.of();

  private CloudScanners() {}
}

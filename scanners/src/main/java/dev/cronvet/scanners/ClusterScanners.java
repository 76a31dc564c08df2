package dev.cronvet.scanners;

import java.util.List;

final class ClusterScanners {
  static final List<Scanner> ALL = List.of();

  private ClusterScanners() {}
}

package dev.cronvet.scanners;

import java.util.List;

final class HostScanners {
  static final List<Scanner> ALL = List.of();

  private HostScanners() {}
}

package dev.cronvet.scanners;

import java.util.List;

final class HostedScanners {
  static final List<Scanner> ALL = List.of();

  private HostedScanners() {}
}

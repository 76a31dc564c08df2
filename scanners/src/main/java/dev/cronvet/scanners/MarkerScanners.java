package dev.cronvet.scanners;

import dev.cronvet.scanners.marker.MarkerScanner;
import java.util.List;

final class MarkerScanners {
  static final List<Scanner> ALL = List.of(new MarkerScanner());

  private MarkerScanners() {}
}

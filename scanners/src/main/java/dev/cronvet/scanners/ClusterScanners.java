package dev.cronvet.scanners;

import dev.cronvet.scanners.kubernetes.KubernetesScanner;
import java.util.List;

final class ClusterScanners {
  static final List<Scanner> ALL = List.of(new KubernetesScanner());

  private ClusterScanners() {}
}

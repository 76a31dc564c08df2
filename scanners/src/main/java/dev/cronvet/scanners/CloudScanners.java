package dev.cronvet.scanners;

import dev.cronvet.scanners.cloudscheduler.CloudSchedulerScanner;
import dev.cronvet.scanners.eventbridge.EventBridgeScanner;
import java.util.List;

final class CloudScanners {
  static final List<Scanner> ALL = List.of(new EventBridgeScanner(), new CloudSchedulerScanner());

  private CloudScanners() {}
}

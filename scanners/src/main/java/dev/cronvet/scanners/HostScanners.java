package dev.cronvet.scanners;

import dev.cronvet.scanners.crontab.CrontabScanner;
import dev.cronvet.scanners.crontab.UnnamedCrontabScanner;
import dev.cronvet.scanners.launchd.LaunchdScanner;
import dev.cronvet.scanners.systemd.SystemdScanner;
import java.util.List;

final class HostScanners {
  static final List<Scanner> ALL =
      List.of(
          new CrontabScanner(),
          new UnnamedCrontabScanner(),
          new SystemdScanner(),
          new LaunchdScanner());

  private HostScanners() {}
}

package dev.cronvet.scanners;

import dev.cronvet.scanners.cloudflare.CloudflareScanner;
import dev.cronvet.scanners.github.GitHubScanner;
import dev.cronvet.scanners.vercel.VercelScanner;
import java.util.List;

final class HostedScanners {
  static final List<Scanner> ALL =
      List.of(new GitHubScanner(), new VercelScanner(), new CloudflareScanner());

  private HostedScanners() {}
}

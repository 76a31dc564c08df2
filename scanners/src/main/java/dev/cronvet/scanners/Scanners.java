package dev.cronvet.scanners;

import dev.cronvet.model.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every scanner. */
public final class Scanners {
  private static final List<Scanner> ALL = register();

  private Scanners() {}

  private static List<Scanner> register() {
    List<Scanner> all = new ArrayList<>();
    all.addAll(HostScanners.ALL);
    all.addAll(HostedScanners.ALL);
    all.addAll(ClusterScanners.ALL);
    all.addAll(JvmScanners.ALL);
    all.addAll(CloudScanners.ALL);
    all.addAll(MarkerScanners.ALL);
    return List.copyOf(all);
  }

  public static List<Scanner> all() {
    return ALL;
  }

  /** Every platform, by id. */
  public static Map<String, Platform> platforms() {
    Map<String, Platform> platforms = new TreeMap<>();
    for (Scanner scanner : ALL) {
      for (Platform platform : scanner.platforms()) {
        platforms.putIfAbsent(platform.id(), platform);
      }
    }
    return platforms;
  }
}

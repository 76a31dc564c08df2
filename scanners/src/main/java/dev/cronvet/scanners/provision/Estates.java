package dev.cronvet.scanners.provision;

import dev.cronvet.files.FilePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Things by the estate that they lie in. One repository may hold several, each with its own roles
 * and inventories.
 */
final class Estates<T> {
  private static final Pattern ASIDE =
      Pattern.compile("(?:^|/)(?:inventor|env|hosts|playbooks|plays|roles)[^/]*+(?:/.*)?$");

  /** Each thing is under its number, which keeps the order of adding. */
  private final NavigableMap<String, Map<Integer, T>> byEstate = new TreeMap<>();

  private int count;

  /** The directory, less any folder of inventories, plays or roles and what follows that. */
  static String of(String directory) {
    return ASIDE.matcher(directory).replaceFirst("");
  }

  void add(String directory, T thing) {
    byEstate.computeIfAbsent(of(directory), absent -> new TreeMap<>()).put(count++, thing);
  }

  /** Those in the directory's estate, or in one around or inside that, in the order added. */
  Collection<T> relatedTo(String directory) {
    String estate = of(directory);
    // '0' is the character after '/'.
    List<Map<Integer, T>> related =
        new ArrayList<>(
            (estate.isEmpty() ? byEstate : byEstate.subMap(estate + "/", estate + "0")).values());
    for (String around : FilePath.above(estate + "/any")) {
      related.add(byEstate.getOrDefault(around, Map.of()));
    }
    Map<Integer, T> found = new TreeMap<>();
    related.forEach(found::putAll);
    return found.values();
  }
}

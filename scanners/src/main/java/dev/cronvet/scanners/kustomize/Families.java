package dev.cronvet.scanners.kustomize;

import dev.cronvet.files.Project;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts kustomizations into families that have no file or directory in common. Each is built by
 * itself, so one with no schedule is never built, and an edit to a manifest rebuilds only its own.
 */
final class Families {
  private static final int NONE = -1;

  private final Map<String, Integer> byPath = new HashMap<>();
  private final Map<Integer, List<Kustomization>> members = new HashMap<>();

  private Families(Project project, Overlays.Interest interest) {
    Layout layout = Layout.of(project);
    // What Flux builds is known only once its own objects are built, so all are then in one.
    if (layout.fluxFiles().isEmpty()) {
      Map<String, List<String>> links = links(new Inputs(project, interest, List.of()));
      layout.byDirectory().keySet().forEach(directory -> gather(directory, links));
    }
    for (Kustomization one : layout.byDirectory().values()) {
      members.computeIfAbsent(holding(one.directory()), absent -> new ArrayList<>()).add(one);
    }
  }

  static Families of(Project project, Overlays.Interest interest) {
    return project.shared(Families.class, "", () -> new Families(project, interest));
  }

  private static Map<String, List<String>> links(Inputs inputs) {
    Map<String, List<String>> links = new HashMap<>();
    for (Kustomization one : inputs.byDirectory.values()) {
      for (String path : inputs.namedBy(one)) {
        links.computeIfAbsent(one.directory(), absent -> new ArrayList<>()).add(path);
        links.computeIfAbsent(path, absent -> new ArrayList<>()).add(one.directory());
      }
    }
    return links;
  }

  private void gather(String first, Map<String, List<String>> links) {
    int family = byPath.size();
    for (Deque<String> left = new ArrayDeque<>(List.of(first)); !left.isEmpty(); ) {
      String path = left.remove();
      if (byPath.putIfAbsent(path, family) == null) {
        left.addAll(links.getOrDefault(path, List.of()));
      }
    }
  }

  /** The number of the family that a file or directory belongs to. */
  int holding(String path) {
    return byPath.getOrDefault(path, NONE);
  }

  List<Kustomization> members(int family) {
    return members.getOrDefault(family, List.of());
  }
}

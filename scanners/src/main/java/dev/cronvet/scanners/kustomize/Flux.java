package dev.cronvet.scanners.kustomize;

import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.files.WordSearch;
import dev.cronvet.syntax.data.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows Flux's Kustomizations to what they build, and those among that to theirs. */
final class Flux {
  private static final String GROUP = "kustomize.toolkit.fluxcd.io";
  private static final int DEEPEST = 16;

  private final Inputs inputs;
  private final Builder builder;
  private final List<Release> releases;
  private final List<Resource> written = new ArrayList<>();
  private final Set<String> deployed = new HashSet<>();
  private final Set<String> owned = new HashSet<>();
  private @Nullable Map<String, List<Resource>> configMaps;

  /** Must come before any build, since it widens what builds carry. */
  Flux(Inputs inputs, Builder builder, List<Release> releases) {
    this.inputs = inputs;
    this.builder = builder;
    this.releases = releases;
    List<String> files = Layout.of(inputs.project).fluxFiles();
    if (!files.isEmpty()) {
      Collections.addAll(inputs.sourceKinds, "Kustomization", "ConfigMap");
    }
    files.forEach(path -> written.addAll(inputs.objectsIn(path)));
    written.removeIf(one -> !isKustomization(one.object));
    for (Resource one : written) {
      for (Resource child : source(one).resources) {
        if (!identity(child).equals(identity(one))) {
          owned.add(identity(child));
        }
      }
    }
  }

  static boolean isKustomization(Node object) {
    return object.get("apiVersion").text().startsWith(GROUP);
  }

  static List<String> filesIn(Project project) {
    return filesHolding(project, GROUP + "/v");
  }

  private static List<String> filesHolding(Project project, String word) {
    WordSearch words = new WordSearch(List.of(word));
    return project.under("").stream()
        .filter(path -> new FilePath(path).isYaml())
        .filter(path -> project.readIfHolding(path, words).isPresent())
        .toList();
  }

  private String identity(Resource resource) {
    return inputs.texts.identity(resource.written);
  }

  private static String directory(Resource kustomization) {
    return FilePath.resolve("", kustomization.object.get("spec").get("path").text());
  }

  /**
   * What lies under its path. Every repository has a root, so only Flux's own is taken for this.
   */
  private Builder.Build source(Resource kustomization) {
    String directory = directory(kustomization);
    String repository = kustomization.object.get("spec").get("sourceRef").get("name").text();
    Builder.Build build = new Builder.Build();
    build.open =
        directory.isEmpty()
            ? !repository.equals("flux-system")
            : inputs.project.under(directory).isEmpty();
    if (!build.open) {
      builder.included.add(directory);
      build.addAll(builder.of(directory));
    }
    return build;
  }

  /** Deploys those that no build has given, nor will. */
  void deployTheRest() {
    for (Resource one : written) {
      if (!owned.contains(identity(one)) && !deployed.contains(identity(one))) {
        deploy(one, FilePath.parentOf(one.written.place().path()), List.of(), List.of());
      }
    }
  }

  /** Deploys those among what {@code cluster}, a directory, builds. */
  void deployAll(
      List<Resource> built, String cluster, List<String> above, List<List<Resource>> seen) {
    List<List<Resource>> visible = new ArrayList<>(seen);
    visible.add(0, built.stream().filter(one -> one.kind().equals("ConfigMap")).toList());
    for (Resource one : built) {
      if (isKustomization(one.object) && above.size() < DEEPEST && !above.contains(identity(one))) {
        deploy(one, cluster, above, visible);
      }
    }
  }

  private void deploy(Resource own, String cluster, List<String> above, List<List<Resource>> seen) {
    deployed.add(identity(own));
    Builder.Build build = source(own);
    if (!builder.spend(build.resources.size() + 1)) {
      return;
    }
    Node spec = own.object.get("spec");
    builder.transform(new Kustomization(directory(own), spec), build);
    Node postBuild = spec.get("postBuild");
    IdentityHashMap<Resource, List<Node.Entry>> unquoted = new IdentityHashMap<>();
    if (!postBuild.get("substitute").entries().isEmpty()
        || postBuild.get("substituteFrom").hasValue()) {
      Map<String, Node> variables = variables(postBuild, cluster, seen);
      build.resources.replaceAll(
          one -> {
            Substitution substitution = new Substitution(variables, inputs.texts);
            Resource filled = optsOut(one) ? one : one.with(substitution.in(one.object));
            unquoted.put(filled, substitution.unquoted);
            return filled;
          });
    }
    releases.add(
        new Release(directory(own), cluster, own.id().name(), spec.get("path"), build, unquoted));
    List<String> chain = new ArrayList<>(above);
    chain.add(identity(own));
    deployAll(build.resources, cluster, chain, seen);
  }

  private static boolean optsOut(Resource resource) {
    Node metadata = resource.object.get("metadata");
    return Stream.of("labels", "annotations")
        .anyMatch(key -> metadata.get(key).get(GROUP + "/substitute").text().equals("disabled"));
  }

  private Map<String, Node> variables(Node postBuild, String cluster, List<List<Resource>> seen) {
    List<Node.Entry> entries = new ArrayList<>();
    for (Node from : postBuild.get("substituteFrom").items()) {
      if (from.get("kind").text().equals("ConfigMap")) {
        String name = from.get("name").text();
        seen.stream()
            .flatMap(List::stream)
            .filter(one -> one.id().name().equals(name))
            .findFirst()
            .or(() -> nearest(name, cluster))
            .ifPresent(map -> entries.addAll(map.object.get("data").entries()));
      }
    }
    entries.addAll(postBuild.get("substitute").entries());
    Map<String, Node> variables = new HashMap<>();
    entries.forEach(entry -> variables.put(entry.key().value(), entry.value()));
    return variables;
  }

  /** The ConfigMap of that name in the least directory around the cluster's, if it has just one. */
  private Optional<Resource> nearest(String name, String cluster) {
    if (configMaps == null) {
      configMaps =
          filesHolding(inputs.project, "configmap").stream()
              .flatMap(path -> inputs.objectsIn(path).stream())
              .filter(one -> one.kind().equals("ConfigMap"))
              .collect(Collectors.groupingBy(one -> one.id().name()));
    }
    for (String around = cluster; ; around = FilePath.parentOf(around)) {
      String folder = around;
      List<Resource> inside =
          configMaps.getOrDefault(name, List.of()).stream()
              .filter(one -> Release.holds(folder, one.written))
              .toList();
      if (!inside.isEmpty() || around.isEmpty()) {
        return inside.size() == 1 ? Optional.of(inside.get(0)) : Optional.empty();
      }
    }
  }
}

package dev.cronvet.scanners.kustomize;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.files.Project;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.syntax.data.Tree;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what kustomizations name, and of the objects only those that bear on a schedule. */
final class Inputs {
  private static final Pattern KIND = Pattern.compile("kind\"?+: *+[\"']?+(\\w++)");

  final Project project;
  final Embedded texts = new Embedded();
  final Map<String, Kustomization> byDirectory;
  final Set<String> patchFiles = new HashSet<>();
  final Map<String, List<ParseFailure>> brokenPatches = new HashMap<>();

  /** The kinds that replacements and substitutions take values from. */
  final Set<String> sourceKinds = new HashSet<>();

  private final Overlays.Interest interest;
  private final Map<String, List<Resource>> objects = new HashMap<>();
  private final IdentityHashMap<Node, List<Node>> inline = new IdentityHashMap<>();

  Inputs(Project project, Overlays.Interest interest, Collection<Kustomization> built) {
    this.project = project;
    this.interest = interest;
    this.byDirectory = Layout.of(project).byDirectory();
    for (Kustomization one : built) {
      noteSources(one, one.items("replacements"));
      transformers(one).forEach(other -> noteSources(one, other.get("replacements").items()));
    }
  }

  private void noteSources(Kustomization owner, List<Node> entries) {
    for (Node replacement : replacements(owner, entries)) {
      String kind = replacement.get("source").get("kind").text();
      // A Secret's values are encoded, and none may reach a report.
      if (!kind.equals("Secret")) {
        sourceKinds.add(kind.isEmpty() ? "ConfigMap" : kind);
      }
    }
  }

  /** Its own file, and every path from which it may take objects or patches. */
  List<String> namedBy(Kustomization owner) {
    List<Node> entries = owner.items("resources", "bases", "components", "transformers");
    entries.addAll(owner.items("patches", "patchesStrategicMerge", "patchesJson6902"));
    for (Node one : transformers(owner)) {
      Collections.addAll(entries, one, one.get("jsonOp"));
      entries.addAll(one.get("paths").items());
      entries.addAll(one.get("patches").asList());
    }
    List<String> paths = new ArrayList<>(List.of(owner.fields().place().path()));
    for (Node entry : entries) {
      for (Node name : List.of(entry, entry.get("patch"), entry.get("path"))) {
        if (!name.text().isEmpty() && !name.text().contains("\n")) {
          paths.add(owner.pathOf(name));
        }
      }
    }
    return paths;
  }

  List<Resource> objectsIn(String path) {
    return objects.computeIfAbsent(
        path, file -> project.pick(file, interest.getClass(), this::objectsIn));
  }

  private List<Resource> objectsIn(Source source) {
    Set<Integer> starts = new HashSet<>();
    interest.partsOf(source).forEach(part -> starts.add(part.start()));
    Tree tree =
        DataFile.of(source)
            .read(part -> starts.contains(part.start()) || namesSource(source, part));
    List<Resource> found = new ArrayList<>();
    for (Node document : tree.documents()) {
      boolean isList = document.get("kind").text().endsWith("List");
      for (Node object : isList ? document.get("items").items() : List.of(document)) {
        if (interest.schedules(object) || sourceKinds.contains(object.get("kind").text())) {
          found.add(new Resource(object));
        }
      }
    }
    return found;
  }

  private boolean namesSource(Source source, Span part) {
    Matcher kind = KIND.matcher(source.text()).region(part.start(), part.end());
    // An object's own kind is among the first few, and a long definition names dozens.
    return !sourceKinds.isEmpty()
        && kind.results().limit(4).anyMatch(one -> sourceKinds.contains(one.group(1)));
  }

  List<Node> replacements(Kustomization owner, List<Node> entries) {
    List<Node> all = new ArrayList<>();
    for (Node entry : entries) {
      Node file = entry.get("path");
      (file.hasValue() ? documents(owner.pathOf(file)) : List.of(entry))
          .forEach(document -> all.addAll(document.asList()));
    }
    return all;
  }

  /** The configurations under {@code transformers}: inline, in files or in a kustomization. */
  List<Node> transformers(Kustomization owner) {
    List<Node> all = new ArrayList<>();
    for (Node entry : owner.items("transformers")) {
      Kustomization folder = byDirectory.get(owner.pathOf(entry));
      if (folder != null) {
        folder.items("resources").forEach(file -> all.addAll(documents(folder.pathOf(file))));
      } else {
        all.addAll(isInline(entry) ? inline(entry) : documents(owner.pathOf(entry)));
      }
    }
    return all;
  }

  /** The patches of one entry. Unless {@code needed}, only one that may set a schedule is read. */
  List<Patch> patches(Kustomization owner, Node entry, boolean needed) {
    Node text = entry instanceof Node.Scalar ? entry : entry.get("patch");
    List<Node> bodies;
    if (entry.get("kind").hasValue() && entry.get("spec").hasValue()) {
      bodies = List.of(entry);
    } else if (text instanceof Node.Sequence) {
      bodies = List.of(text);
    } else if (isInline(text)) {
      bodies = needed || interest.maySchedule(text.text()) ? inline(text) : List.of();
    } else {
      String path = owner.pathOf(text.hasValue() ? text : entry.get("path"));
      patchFiles.add(path);
      boolean wanted =
          needed
              || project.read(path).filter(file -> interest.maySchedule(file.text())).isPresent();
      bodies = wanted ? documents(path) : List.of();
    }
    return bodies.stream().filter(Node::hasValue).map(body -> new Patch(body, entry)).toList();
  }

  private static boolean isInline(Node entry) {
    return entry.text().contains(":");
  }

  private List<Node> inline(Node text) {
    return inline.computeIfAbsent(
        text,
        unread -> {
          Tree tree = DataFile.readYaml(texts.file(texts.literal(text).orElseThrow()));
          if (tree.failure().isPresent() && !tree.template() && interest.maySchedule(text.text())) {
            ParseFailure failure = tree.failure().get();
            Place place = texts.origin(Literal.at(failure.place())).place();
            brokenPatches
                .computeIfAbsent(place.path(), path -> new ArrayList<>())
                .add(new ParseFailure(place, failure.cause(), failure.remedy()));
          }
          return tree.documents();
        });
  }

  private List<Node> documents(String path) {
    return documents(project, path);
  }

  static List<Node> documents(Project project, String path) {
    return project.read(path).map(source -> DataFile.read(source).documents()).orElse(List.of());
  }
}

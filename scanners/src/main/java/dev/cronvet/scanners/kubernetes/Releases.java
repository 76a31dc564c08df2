package dev.cronvet.scanners.kubernetes;

import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.files.WordSearch;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.kustomize.Overlays;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.syntax.gotemplate.Layer;
import dev.cronvet.syntax.gotemplate.Renderer;
import dev.cronvet.syntax.gotemplate.Traced;
import dev.cronvet.syntax.gotemplate.Unrenderable;
import dev.cronvet.text.NameWords;
import dev.cronvet.text.Place;
import dev.cronvet.text.ScheduleText;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The releases of the project's charts: in plain files, and in what a chart of releases prints. */
final class Releases implements Overlays.Interest {
  private static final Pattern KIND =
      Pattern.compile("kind: *+[\"']?+(?:HelmRelease|Application(?:Set)?+)\\b");
  private static final Pattern CHOSEN_CHART = Pattern.compile("(?:path|chart): .{0,80}\\{\\{");

  private record Printed(List<Release> all) {}

  private final Project project;
  private final Map<String, List<Release>> plain = new HashMap<>();
  private final Map<String, List<Span>> partsByPath = new HashMap<>();
  private final List<Node> written = new ArrayList<>();
  private final IdentityHashMap<Release, List<Layer>> unpatched = new IdentityHashMap<>();
  private final List<Source> templates = new ArrayList<>();

  private Releases(Project project) {
    this.project = project;
    WordSearch groups = new WordSearch(List.of("helm.toolkit.fluxcd.io", "argoproj.io/v1"));
    for (String path : project.under("")) {
      if (new FilePath(path).isYaml()) {
        project.readIfHolding(path, groups).filter(Releases::mayOrder).ifPresent(this::index);
      }
    }
    if (!written.isEmpty()) {
      Overlays overlays = Overlays.of(project, this);
      written.forEach(object -> addBuilds(object, overlays));
    }
  }

  @Override
  public List<Span> partsOf(Source source) {
    return partsByPath.getOrDefault(source.path(), List.of());
  }

  @Override
  public boolean schedules(Node object) {
    return object.get("kind").text().matches("HelmRelease|Application|ApplicationSet");
  }

  @Override
  public boolean maySchedule(String patch) {
    return false;
  }

  /** Each overlay that builds the object has a release of its own, with its patches applied. */
  private void addBuilds(Node object, Overlays overlays) {
    String path = object.place().path();
    List<Release> releases = new ArrayList<>();
    if (!overlays.reach(object)) {
      releases.addAll(read(project, Layer.of(object), path, path));
    }
    List<Layer> earlier = new ArrayList<>();
    for (Node stage : overlays.stagesOf(object)) {
      read(project, new Layer(List.of(), stage, overlays::origin), path, path)
          .forEach(release -> earlier.addAll(release.values()));
    }
    for (Overlays.Built built : overlays.buildsOf(object)) {
      Layer patched = new Layer(List.of(), built.object(), overlays::origin);
      String where = built.environment().isEmpty() ? path : built.environment();
      releases.addAll(
          read(
              project,
              patched,
              built.environment().isEmpty() ? path : built.entry().path(),
              where));
    }
    for (Release release : releases) {
      plain.computeIfAbsent(release.chart(), any -> new ArrayList<>()).add(release);
      unpatched.put(release, earlier);
    }
  }

  /** The schedules that a release's weaker values give where its jobs have another. */
  List<Place> superseded(Release release, List<Job> jobs) {
    List<Layer> layers = new ArrayList<>(release.values());
    layers.addAll(unpatched.getOrDefault(release, List.of()));
    Map<String, List<Place>> byKey = new HashMap<>();
    if (layers.size() > 1) {
      layers.forEach(
          layer ->
              layer.forEachText(
                  "",
                  ScheduleText::resembles,
                  (key, text) ->
                      byKey.computeIfAbsent(key, any -> new ArrayList<>()).add(text.place())));
    }
    Set<Place> used = jobs.stream().map(job -> job.trigger().place()).collect(Collectors.toSet());
    return byKey.values().stream()
        .filter(places -> !Collections.disjoint(used, places))
        .flatMap(List::stream)
        .filter(place -> !used.contains(place))
        .toList();
  }

  static Releases of(Project project) {
    return project.shared(Releases.class, "", () -> new Releases(project));
  }

  private static boolean mayOrder(Source source) {
    String text = source.text();
    return (text.contains("path") || text.contains("GitRepository"))
        && areNamedIn(text)
        && !NameWords.hasAny(source.path(), "example", "examples", "sample", "samples")
        && !source.path().startsWith("docs/");
  }

  static boolean areNamedIn(String text) {
    return KIND.matcher(text).find();
  }

  private void index(Source source) {
    if (Chart.isTemplate(source, project)) {
      templates.add(source);
      return;
    }
    List<Span> parts = new ArrayList<>(DataFile.of(source).parts());
    parts.removeIf(part -> !areNamedIn(part.in(source.text())));
    for (Node object : DataFile.of(source).read(new HashSet<>(parts)::contains).documents()) {
      if (!read(project, Layer.of(object), source.path(), "").isEmpty()) {
        written.add(object);
        partsByPath.put(source.path(), parts);
      }
    }
  }

  static List<Release> read(Project project, Layer object, String path, String where) {
    FluxRelease flux = new FluxRelease(project, object, path);
    return switch (object.get("kind").text()) {
      case "HelmRelease" -> flux.chart().map(chart -> flux.release(chart, where)).stream().toList();
      case "Application" -> new ArgoApplication(project, object, where).releases();
      case "ApplicationSet" ->
          new ApplicationSet(project, object.get("spec"))
              .applications().stream()
                  .flatMap(one -> new ArgoApplication(project, one, where).releases().stream())
                  .toList();
      default -> List.of();
    };
  }

  List<Release> installing(String chart) {
    List<Release> releases = new ArrayList<>(plain.getOrDefault(chart, List.of()));
    for (Source source : templates) {
      String text = source.text();
      if (text.contains(FilePath.nameOf(chart)) || CHOSEN_CHART.matcher(text).find()) {
        project.shared(Printed.class, source.path(), () -> print(source)).all().stream()
            .filter(release -> release.chart().equals(chart))
            .forEach(releases::add);
      }
    }
    return releases;
  }

  private Printed print(Source source) {
    Chart chart = Chart.holding(source.path(), project);
    List<Install> installs =
        chart.installs(of(project).plain.getOrDefault(chart.directory(), List.of()));
    List<Release> all = new ArrayList<>();
    // Beside files for each environment, the defaults alone are no environment.
    for (Install install : installs.subList(installs.size() > 1 ? 1 : 0, installs.size())) {
      try {
        Renderer renderer = new Renderer(Chart.parse(source), chart.library(), "");
        Traced text = install.runs() ? renderer.render(chart.root(install)) : Traced.EMPTY;
        Layer.parse(text)
            .forEach(
                object -> all.addAll(read(project, object, source.path(), install.environment())));
      } catch (Unrenderable e) {
        // The charts that it would install are then read with their own values.
        break;
      }
    }
    all.removeIf(release -> release.chart().equals(chart.directory()));
    return new Printed(all);
  }
}

package dev.cronvet.scanners.kubernetes;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.files.FilePath;
import dev.cronvet.files.PathHints;
import dev.cronvet.files.Project;
import dev.cronvet.scanners.data.View;
import dev.cronvet.scanners.kustomize.Overlays;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.syntax.data.DataFormat;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.syntax.data.Tree;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the objects, and lists of them, in a file that is no Helm template. */
record ManifestFile(Source source, Project project, Harvest harvest) {
  private static final Pattern YTT = Pattern.compile("#@(?: |\\w++/)");
  private static final String SEPARATE = "put a line of `---` between the two";

  /** False if the file names no kind with schedules. */
  static boolean read(Source source, Project project, Harvest harvest) {
    // A chart's values may have a `kind` too, but nothing else that an object has.
    String text = source.text();
    List<ManifestText.Part> parts =
        text.contains("apiVersion") || (text.contains("metadata") && text.contains("spec"))
            ? ManifestText.schedulingParts(source)
            : List.of();
    if (!parts.isEmpty()) {
      new ManifestFile(source, project, harvest).read(parts);
    }
    return !parts.isEmpty();
  }

  private void read(List<ManifestText.Part> parts) {
    Set<Integer> starts =
        parts.stream().map(part -> part.span().start()).collect(Collectors.toSet());
    Tree tree = DataFile.of(source).read(span -> starts.contains(span.start())).strict();
    // Where whole lines are tags, they may add keys or choose between those that are there.
    boolean template = tree.template() || YTT.matcher(source.text()).find();
    View view =
        template
            ? View.ofFile(View.Doubt.MISSING_KEYS, View.Doubt.SHAPE, View.Doubt.WORK)
            : View.ofFile();
    for (Node document : tree.documents()) {
      String name = document.get("kind").text();
      boolean holdsOthers = name.endsWith("List") || name.equals("Template");
      for (Node object :
          holdsOthers
              ? document.get(name.equals("Template") ? "objects" : "items").items()
              : List.of(document)) {
        Optional<Kind> kind =
            name.equals("CronJobList") ? Optional.of(Kinds.CRON_JOB) : Kinds.of(object);
        if (kind.isPresent()
            && (holdsOthers
                || object.get("apiVersion").hasValue()
                || object.get("spec").hasValue())) {
          readObject(kind.get(), object, view, !holdsOthers);
        }
      }
    }
    if (parts.stream().anyMatch(ManifestText.Part::topLevel)
        || source.text().contains("List")
        || DataFormat.of(source) == DataFormat.JSON) {
      harvest.addUnparsed(tree, ManifestText.SCHEDULE_LINE);
    }
    if (!template && DataFormat.of(source) == DataFormat.YAML) {
      checkSeparators(parts, tree);
    }
  }

  private void readObject(Kind kind, Node object, View view, boolean standsAlone) {
    Kustomized kustomized = Kustomized.around(source, project, harvest);
    Overlays overlays = kustomized.overlays();
    if (overlays.reach(object)) {
      kustomized.readBuilds(kind, object, view, standsAlone);
      return;
    }
    if (overlays.isPatch(source.path())) {
      return;
    }
    if (!overlays.areBuilt() && overlays.surround(source.path())) {
      harvest.addUnread(object.place().start(), "its overlays are too many to build");
      return;
    }
    boolean lacksWork = kind.isCronJob() && !object.get("spec").get("jobTemplate").hasValue();
    View actual = lacksWork && overlays.exist() ? View.ofFile(Kustomized.partial()) : view;
    new Manifest(kind, object, actual, 0, project.deployment()).read(harvest);
    if (kind.isCronJob() && actual.doubts().isEmpty()) {
      boolean mayBePatch =
          overlays.surround(source.path())
              || source.path().toLowerCase(Locale.ROOT).contains("patch")
              || PathHints.hasSuffix(new FilePath(source.path()));
      new CronJobKeys(actual, harvest).checkWhole(object, standsAlone, mayBePatch);
    }
  }

  /**
   * kubectl parts objects at {@code ---} alone, and makes one object of whatever lies between two.
   */
  private void checkSeparators(List<ManifestText.Part> parts, Tree tree) {
    for (ManifestText.Part part : parts) {
      if (part.topLevel() && source.text().startsWith("...", part.span().start())) {
        Place sign = source.place(part.span().start(), part.span().start() + 3);
        harvest.add(
            new ParseFailure(sign, "kubectl drops an object that follows `...`", SEPARATE), sign);
      }
    }
    if (tree.repeatedKeys().stream().noneMatch(key -> key.value().equals("metadata"))) {
      return;
    }
    Set<Place> kinds = new HashSet<>();
    tree.documents()
        .forEach(
            document -> document.entry("kind").ifPresent(entry -> kinds.add(entry.key().place())));
    for (Literal key : tree.repeatedKeys()) {
      if (kinds.contains(key.place())) {
        harvest.add(
            new ParseFailure(
                key.place(), "two objects run together, and only the last is applied", SEPARATE),
            key.place());
        return;
      }
    }
  }
}

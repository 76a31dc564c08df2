package dev.cronvet.scanners.kubernetes;

import dev.cronvet.facts.KeyOutOfPlace;
import dev.cronvet.facts.ShapedBy;
import dev.cronvet.facts.Superseded;
import dev.cronvet.facts.Target;
import dev.cronvet.files.Project;
import dev.cronvet.model.Deployment;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.base.DateTests;
import dev.cronvet.scanners.data.DataJobs;
import dev.cronvet.scanners.data.View;
import dev.cronvet.scanners.kustomize.Kustomization;
import dev.cronvet.scanners.kustomize.Overlays;
import dev.cronvet.syntax.data.DataFile;
import dev.cronvet.syntax.data.KeyPath;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.syntax.template.Tag;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import dev.cronvet.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads objects as Kustomize and Flux build them, and the patches that reach none. */
record Kustomized(Overlays overlays, Deployment deployment, Harvest harvest) {
  /** As in a manifest, or a replacement's path. */
  private static final Pattern SCHEDULE_LINE =
      Pattern.compile(ManifestText.SCHEDULE_LINE.pattern() + "|spec\\.schedule");

  private static final class Schedules implements Overlays.Interest {
    @Override
    public List<Span> partsOf(Source source) {
      return ManifestText.schedulingParts(source).stream().map(ManifestText.Part::span).toList();
    }

    @Override
    public boolean schedules(Node object) {
      return Kinds.of(object).isPresent();
    }

    @Override
    public boolean maySchedule(String patch) {
      return ManifestText.mayPatchSchedule(patch);
    }
  }

  /** Finding the overlays takes a search of every YAML file, which most projects can be spared. */
  static boolean mayBePatch(Source source, Project project) {
    boolean kustomizes =
        project.shared(
            Boolean.class,
            "has a kustomization",
            () -> project.under("").stream().anyMatch(Kustomization::isFile));
    return (kustomizes || source.text().contains("kustomize.toolkit"))
        && ManifestText.mayPatchSchedule(source.text());
  }

  static Kustomized around(Source file, Project project, Harvest harvest) {
    Overlays overlays = Overlays.around(file.path(), project, new Schedules());
    return new Kustomized(overlays, project.deployment(), harvest);
  }

  /** The jobs that each environment gets from an object that overlays reach. */
  void readBuilds(Kind kind, Node written, View file, boolean standsAlone) {
    int first = harvest.jobs().size();
    Set<String> environments = new HashSet<>();
    for (Overlays.Built built : overlays.buildsOf(written)) {
      Node object = built.object();
      View view = view(file.doubts(), built.environment());
      int before = harvest.jobs().size();
      Kind actual = Kinds.of(object).orElse(kind);
      new Manifest(actual, object, view, built.affixes(), deployment).read(harvest);
      if (actual.isCronJob() && view.doubts().isEmpty()) {
        new CronJobKeys(view, harvest).checkWhole(object, standsAlone, built.open());
      }
      // Work is compared by its text, which says nothing of patches or of a second copy's settings.
      boolean comparable =
          environments.add(built.environment()) && !isWorkPatched(kind, written, object);
      String commands = commandsOf(object);
      harvest
          .jobs()
          .subList(before, harvest.jobs().size())
          .replaceAll(
              job ->
                  declared(
                      comparable ? job : DateTests.describe(withoutTarget(job), commands),
                      built,
                      written));
      built.unquoted().forEach(this::recordUnquoted);
    }
    Set<Place> inForce = new HashSet<>();
    harvest
        .jobs()
        .subList(first, harvest.jobs().size())
        .forEach(job -> inForce.addAll(job.places()));
    for (Node stage : overlays.stagesOf(written)) {
      for (KeyPath.Slot slot :
          new DataJobs(kind.home(), stage.get("spec"), file, deployment).slots()) {
        slot.value()
            .literal()
            .map(value -> overlays.origin(value).place())
            .filter(place -> !inForce.contains(place))
            .ifPresent(place -> harvest.add(new Superseded(place), place));
      }
    }
  }

  private View view(Set<View.Doubt> doubts, String environment) {
    return new View(overlays::origin, key -> false, doubts, environment);
  }

  /** Wherever patches have taken them from. */
  private static String commandsOf(Node object) {
    return new KeyPath("spec.jobTemplate.spec.template.spec.containers[].*[]", false)
        .in(object).stream().map(slot -> slot.value().text()).collect(Collectors.joining(" "));
  }

  // A build keeps the very node that nothing has changed, and equality would walk all of it.
  @SuppressWarnings("ReferenceEquality")
  private static boolean isWorkPatched(Kind kind, Node written, Node built) {
    return written.get("spec").get(kind.workKey()) != built.get("spec").get(kind.workKey());
  }

  private static Job withoutTarget(Job job) {
    List<Fact> facts = job.facts().stream().filter(fact -> !(fact instanceof Target)).toList();
    return new Job(
        job.platform(),
        job.name(),
        job.trigger(),
        job.declaredAt(),
        job.zone(),
        job.environment(),
        job.enabled(),
        job.comments(),
        facts);
  }

  /** A job of an overlay is declared there, so that a check of the overlay's files takes it in. */
  private Job declared(Job bare, Overlays.Built built, Node written) {
    Set<String> files = new TreeSet<>(built.changers());
    files.addAll(List.of(built.entry().path(), written.place().path()));
    Job job = bare.withFact(new ShapedBy(files));
    for (String key : List.of("timeZone", "timezone", "suspend", "paused")) {
      Place place =
          built
              .object()
              .get("spec")
              .entry(key)
              .map(entry -> overlays.origin(entry.key()).place())
              .orElse(null);
      if (place != null
          && !place.path().equals(written.place().path())
          && !place.path().equals(job.trigger().place().path())) {
        return job.withDeclaration(place);
      }
    }
    boolean apart = !job.declaredAt().path().equals(built.entry().path());
    return apart && !built.environment().isEmpty() ? job.withDeclaration(built.entry()) : job;
  }

  private void recordUnquoted(Node.Entry entry) {
    if (Kinds.KEYS.contains(entry.key().value())) {
      Literal value = overlays.origin(entry.value().literal().orElseThrow());
      harvest.add(
          new KeyOutOfPlace(
              value.place(),
              entry.key().value(),
              "starts with `"
                  + value.value().charAt(0)
                  + "` and has no quotes once Flux substitutes it",
              "get quotes from the variable itself, as in `'\"*/5 * * * *\"'`",
              "the YAML breaks and nothing is applied"),
          value.place());
    }
  }

  /** What a patch does not tell: a key that it lacks means nothing. */
  static View.Doubt[] partial() {
    return new View.Doubt[] {View.Doubt.IDENTITY, View.Doubt.MISSING_KEYS, View.Doubt.WORK};
  }

  /** Those of the file's patches that are for an object from elsewhere, or for none, or broken. */
  void readPatches(Source source) {
    for (Overlays.Stray stray : overlays.straysIn(source.path())) {
      Node target = stray.target();
      Set<View.Doubt> doubts = Set.of(partial());
      View view = new View(overlays::origin, key -> !stray.mayApply(), doubts, stray.environment());
      (target.get("kind").hasValue()
              ? Kinds.find(target.get("group").text(), target.get("kind").text())
              : Kinds.of(stray.object()))
          .ifPresent(kind -> new Manifest(kind, stray.object(), view, 0, deployment).read(harvest));
    }
    overlays.brokenPatchesIn(source.path()).forEach(fault -> harvest.add(fault, fault.place()));
    String text = source.text();
    boolean holdsPatches =
        Kustomization.isFile(source.path())
            || (text.contains("patch:") && text.contains("target:") && !Tag.occursIn(text));
    if ((holdsPatches
            && (text.contains("/spec/schedule")
                || text.contains("spec.schedule")
                || text.contains("CronJob")))
        || (overlays.isPatch(source.path()) && !text.contains("HelmRelease"))) {
      harvest.addUnparsed(DataFile.read(source).strict(), SCHEDULE_LINE);
    }
  }
}

package dev.cronvet.scanners.kubernetes;

import dev.cronvet.facts.CatchUp;
import dev.cronvet.facts.DateTest;
import dev.cronvet.facts.Target;
import dev.cronvet.facts.TimeWindow;
import dev.cronvet.facts.Unguarded;
import dev.cronvet.facts.ZoneKey;
import dev.cronvet.facts.kubernetes.CronJobVersion;
import dev.cronvet.facts.kubernetes.ResourceName;
import dev.cronvet.facts.kubernetes.StartingDeadline;
import dev.cronvet.model.Deployment;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.model.ZoneNames;
import dev.cronvet.scanners.Comments;
import dev.cronvet.scanners.kubernetes.gotemplate.Value;
import dev.cronvet.scanners.tree.Node;
import dev.cronvet.scanners.tree.Placeholders;
import dev.cronvet.schedule.Schedule;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns one object into its jobs and facts. */
final class Manifest {
  private final Resource resource;
  private final Node object;
  private final Node spec;
  private final View view;
  private final Overlays.Changes changes;
  private final Deployment deployment;

  Manifest(
      Resource resource, Node object, View view, Overlays.Changes changes, Deployment deployment) {
    this.resource = resource;
    this.object = object;
    this.spec = object.get("spec");
    this.view = view;
    this.changes = changes;
    this.deployment = deployment;
  }

  void read(Harvest harvest) {
    Set<String> misplaced =
        resource.isCronJob() && !view.doubts(View.Doubt.SHAPE)
            ? new CronJobKeys(view, harvest).check(object)
            : Set.of();
    List<Slot> slots = Slot.of(resource, spec);
    boolean patch = view.doubts(View.Doubt.IDENTITY);
    // A null in a patch removes the key, and Argo leaves the older of its two keys empty.
    if (patch || slots.size() > 1) {
      slots.removeIf(
          slot ->
              slot.value() instanceof Node.Scalar s && s.value().isEmpty()
                  || (patch && !slot.value().hasValue()));
    }
    Optional<Node.Entry> kind = object.entry("kind");
    // In a plain file, an object with no schedule is a patch to one that has.
    boolean rendered = !patch && view.doubts(View.Doubt.WORK);
    if (slots.isEmpty()
        && rendered
        && resource.is(Resource.Trait.NEEDS_SCHEDULE)
        && kind.isPresent()) {
      slots.add(new Slot(spec, kind.get().key(), new Node.Absent(spec.place()), ""));
    }
    List<Fact> facts = sharedFacts(misplaced);
    for (Slot slot : slots) {
      Job job = job(slot);
      for (Fact fact : facts) {
        job = job.withFact(fact);
      }
      harvest.add(job);
    }
    if (!patch) {
      recordIdentity(harvest);
    }
  }

  private Job job(Slot slot) {
    Trigger trigger = trigger(slot);
    String name = object.get("metadata").get("name").text();
    name = name.isEmpty() ? resource.kind() : name.replaceAll(Placeholders.UNKNOWN + "++", "*");
    Place declaredAt = view.real(slot.key()).place();
    Job job =
        Job.of(KubernetesScanner.PLATFORM, (name + " " + slot.label()).strip(), trigger, zone(slot))
            .withDeclaration(declaredAt)
            .withEnvironment(view.environment())
            .withEnabled(!isPaused() && !view.switchedOff().test(slot.key()))
            .withComments(Comments.beside(trigger.place(), "#"));
    return resource.zoneKey().isEmpty() ? job : job.withFact(zoneKey(slot, declaredAt, trigger));
  }

  private boolean isPaused() {
    return Value.meansTrue(spec.get(resource.pauseKey()).text());
  }

  private Trigger trigger(Slot slot) {
    Optional<Literal> expression = view.settled(slot.value());
    if (expression.isEmpty()) {
      return new Trigger.Unresolved(
          view.real(slot.key()).place(),
          slot.value().hasValue()
              ? "its value is only known once the file is rendered"
              : "the file gives it no value");
    }
    Trigger trigger = resource.grammar().read(expression.get());
    boolean dummy =
        changes.sets(slot.key().value())
            && trigger instanceof Trigger.Cron cron
            && !cron.reading()
                .schedule()
                .map(Schedule::everFires)
                .orElse(cron.reading().accepted());
    return dummy
        ? new Trigger.Unresolved(trigger.place(), "Kustomize overlays replace it")
        : trigger;
  }

  private Zone zone(Slot slot) {
    String key = resource.zoneKey();
    Node written = slot.holder().get(key);
    boolean fallsBack = resource.is(Resource.Trait.FALLS_BACK_TO_UTC);
    // Only a CronJob tells an empty zone from none.
    if (!written.hasValue() || (written.text().isEmpty() && !resource.isCronJob())) {
      if (!key.isEmpty() && mayBeSupplied(key)) {
        return Zone.UNRESOLVED;
      }
      return fallsBack ? Zone.UTC : Zone.declared(deployment.clusterZone());
    }
    Optional<Literal> name = view.settled(written);
    if (name.isEmpty()) {
      return Zone.UNRESOLVED;
    }
    if (name.get().value().equals("Local") && !resource.isCronJob()) {
      return Zone.declared(deployment.clusterZone());
    }
    Zone zone =
        ZoneNames.TZ_DATABASE.read(
            name.get(),
            resource.isCronJob()
                ? "the API server refuses the CronJob"
                : fallsBack
                    ? "the window is read in UTC"
                    : "the operator cannot schedule the " + resource.kind());
    return zone instanceof Zone.Invalid && changes.sets(key) ? Zone.UNRESOLVED : zone;
  }

  private boolean mayBeSupplied(String key) {
    return view.doubts(View.Doubt.MISSING_KEYS) || changes.sets(key);
  }

  /** A zone can be added on a line of its own above a schedule whose key starts its line. */
  private ZoneKey zoneKey(Slot slot, Place key, Trigger trigger) {
    String name = resource.zoneKey();
    Source source = key.source();
    int indent = key.column() - 1;
    if (slot.holder().entry(name).isPresent()
        || !trigger.place().source().equals(source)
        || trigger.place().line() != key.line()
        || !source.text().startsWith(slot.key().value() + ":", key.span().start())
        || !startsLine(key)) {
      return new ZoneKey(name);
    }
    Place line = source.line(key.line());
    return new ZoneKey(name, line.end(), source.lineEnd() + " ".repeat(indent) + name + ": ", "");
  }

  private static boolean startsLine(Place place) {
    String text = place.source().text();
    int at = place.span().start();
    while (at > 0 && text.charAt(at - 1) == ' ') {
      at--;
    }
    return at == 0 || text.charAt(at - 1) == '\n';
  }

  private List<Fact> sharedFacts(Set<String> misplaced) {
    List<Fact> facts = new ArrayList<>();
    if (resource.is(Resource.Trait.WINDOW)) {
      facts.add(new TimeWindow());
    }
    String guard = "concurrencyPolicy";
    if (resource.is(Resource.Trait.OVERLAPS)
        && !spec.get(guard).hasValue()
        && !mayBeSupplied(guard)
        && !misplaced.contains(guard)) {
      facts.add(new Unguarded("set `concurrencyPolicy: Forbid`"));
    }
    Node work = spec.get(resource.workKey());
    if (work.hasValue() && !view.doubts(View.Doubt.WORK)) {
      String namespace = object.get("metadata").get("namespace").text();
      facts.add(new Target(resource.kind() + " " + namespace + " " + work.place().text()));
    }
    if (spec.get("when").hasValue() || (work.hasValue() && testsDate(work.place().text()))) {
      facts.add(new DateTest());
    }
    if (resource.isCronJob()) {
      addDeadline(facts);
    } else {
      facts.add(new CatchUp("Whether a missed run is made up for depends on the operator."));
    }
    return facts;
  }

  static boolean testsDate(String script) {
    return (script.contains("$(date ") || script.contains("`date "))
        && (script.contains("[ ") || script.contains("test ") || script.contains("(( "));
  }

  private void addDeadline(List<Fact> facts) {
    Literal deadline = view.settled(spec.get("startingDeadlineSeconds")).orElse(null);
    if (deadline != null && deadline.value().matches("[0-9]{1,18}")) {
      long seconds = Long.parseLong(deadline.value());
      facts.add(new StartingDeadline(deadline.place(), seconds));
      facts.add(
          new CatchUp(
              "Kubernetes starts the latest missed run if it is at most "
                  + seconds
                  + " seconds late, and no earlier one."));
    }
  }

  private void recordIdentity(Harvest harvest) {
    Literal name = object.get("metadata").get("name").literal().orElse(null);
    if (name != null && resource.is(Resource.Trait.NAMES_RUNS) && !changes.sets("name")) {
      String known = name.value().replace(Placeholders.UNKNOWN, "");
      if (!Placeholders.occurIn(known)) {
        Place place = view.real(name).place();
        ResourceName fact =
            new ResourceName(place, resource.kind(), known.length(), changes.affixes());
        harvest.add(fact, place, String.valueOf(known.length()));
      }
    }
    Node.Entry version = object.entry("apiVersion").orElse(null);
    if (version != null && resource.isCronJob() && !changes.sets("apiVersion")) {
      view.settled(version.value())
          .filter(value -> isUnconditional(value.place(), view.real(version.key()).place()))
          .ifPresent(value -> harvest.add(new CronJobVersion(value), value.place()));
    }
  }

  /** Whether a value is written beside its key, and no template's branch ends just after it. */
  private static boolean isUnconditional(Place value, Place key) {
    Source source = key.source();
    if (!value.source().equals(source) || value.line() != key.line()) {
      return false;
    }
    int end = source.line(Math.min(key.line() + 1, source.lineCount())).span().end();
    String near =
        source.text().substring(key.span().start(), Math.min(end, key.span().end() + 200));
    return !near.contains("{{") && !near.contains("{%") && !near.contains("<%");
  }
}

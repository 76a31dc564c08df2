package dev.cronvet.scanners.data;

import dev.cronvet.facts.RefusedForm;
import dev.cronvet.facts.TimeWindow;
import dev.cronvet.facts.ZoneKey;
import dev.cronvet.model.Deployment;
import dev.cronvet.model.Job;
import dev.cronvet.model.Lifetime;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.model.ZoneNames;
import dev.cronvet.schedule.Dialect;
import dev.cronvet.syntax.comment.Comments;
import dev.cronvet.syntax.data.KeyPath;
import dev.cronvet.syntax.data.Node;
import dev.cronvet.syntax.gotemplate.Datum;
import dev.cronvet.syntax.template.Tag;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes the jobs of one object, as its row describes them. */
public record DataJobs(DataHome home, Node object, View view, Deployment deployment) {
  /**
   * Where the object holds schedules. Of several, each is named after the key that tells it apart.
   */
  public List<KeyPath.Slot> slots() {
    List<KeyPath.Slot> slots = new ArrayList<>();
    for (String path : home.schedules) {
      for (KeyPath.Slot slot : home.path(path).in(object, view.references())) {
        String name =
            view.settled(value(home.labelKey, slot.holder()))
                .map(Literal::value)
                .orElse(slot.name());
        slots.add(
            new KeyPath.Slot(
                slot.holder(), slot.key(), slot.value(), name.isEmpty() ? label(path) : name));
      }
    }
    return slots;
  }

  private String label(String path) {
    if (home.schedules.size() == 1 || !path.contains(".")) {
      return "";
    }
    return Set.copyOf(home.scheduleKeys()).size() == 1
        ? path.substring(0, path.indexOf('.'))
        : home.path(path).lastKey();
  }

  /**
   * One for each slot that has a value, or was left blank where one is needed. {@code name} serves
   * unless the object gives its own.
   */
  public List<Job> all(String name) {
    String own = home.nameKey.isEmpty() ? "" : value(home.nameKey, object).name();
    List<Job> jobs = new ArrayList<>();
    for (KeyPath.Slot slot : slots()) {
      Node value = slot.value();
      if (isBlank(value) ? !home.traits.contains(DataHome.Trait.OPTIONAL) : value.hasValue()) {
        jobs.add(job(own.isEmpty() ? name : own, slot));
      }
    }
    return jobs;
  }

  /** Whether it is an empty string, or nothing stands after its key. */
  private static boolean isBlank(Node value) {
    return value instanceof Node.Scalar scalar
        ? scalar.value().isEmpty()
        : value.literal().isPresent() && value.text().isEmpty();
  }

  public Job job(String name, KeyPath.Slot slot) {
    Trigger trigger = trigger(slot);
    Place key = view.real(slot.key()).place();
    Job job =
        Job.of(home.platform, (name + " " + slot.name()).strip(), trigger, zone(slot))
            .withDeclaration(key)
            .withEnvironment(view.environment())
            .withEnabled(!isOff() && !view.switchedOff().test(slot.key()))
            .withComments(Comments.beside(trigger.place()));
    if (home.traits.contains(DataHome.Trait.NO_VARIABLES) && slot.value().text().contains("$(")) {
      Literal text = slot.value().literal().orElseThrow();
      job =
          job.withTrigger(new Trigger.NoCalendar(text, "never"))
              .withFact(
                  new RefusedForm(
                      text.place(),
                      home.platform.title()
                          + " fills in no variable in a schedule, so it never runs",
                      "write the expression out"));
    }
    job = home.traits.contains(DataHome.Trait.WINDOW) ? job.withFact(new TimeWindow()) : job;
    Lifetime life =
        new Lifetime(instant(home.startKey, Instant.MIN), instant(home.endKey, Instant.MAX));
    job =
        life.start().equals(Instant.MIN) && life.end().equals(Instant.MAX)
            ? job
            : job.withFact(life);
    if (home.startup != null) {
      Node flag = value(home.startup.key(), slot.holder());
      job = home.startup.describe(job, flag.text(), flag.place());
    }
    return home.zoneKey.isEmpty() ? job : job.withFact(zoneKey(slot, key, trigger));
  }

  private Node value(String path, Node holder) {
    return view.value(home.path(path).firstIn(holder));
  }

  private Instant instant(String key, Instant otherwise) {
    String text = key.isEmpty() ? "" : value(key, object).text();
    try {
      return text.isEmpty() || !Character.isDigit(text.charAt(0)) ? otherwise : Instant.parse(text);
    } catch (DateTimeParseException e) {
      return otherwise;
    }
  }

  private boolean isOff() {
    for (String off : home.offSwitches) {
      String[] sides = off.split("=", 2);
      String value = value(sides[0], object).text();
      if (value.equalsIgnoreCase(sides[1]) || (sides[1].equals("true") && Datum.meansTrue(value))) {
        return true;
      }
    }
    return home.path(home.offIfAlone).in(object).stream()
        .anyMatch(slot -> slot.holder().entries().size() == 1);
  }

  private Trigger trigger(KeyPath.Slot slot) {
    Optional<Literal> expression = view.settled(slot.value());
    if (expression.isEmpty()) {
      return new Trigger.Unresolved(
          view.real(slot.key()).place(),
          slot.value().hasValue() ? home.unsettled : "the file gives it no value");
    }
    Trigger.Cron trigger = Trigger.cron(expression.get(), home.dialect.get());
    if (home.traits.contains(DataHome.Trait.STAND_INS)
        && !trigger.reading().accepted()
        && isStandIn(slot)) {
      return new Trigger.Unresolved(slot.key().place(), home.unsettled);
    }
    return trigger;
  }

  /**
   * Whether a refused value comes from elsewhere, and is either never sent or no attempt at a
   * schedule.
   */
  private boolean isStandIn(KeyPath.Slot slot) {
    String text = slot.value().text();
    boolean indirect =
        slot.value() instanceof Node.Built
            || !slot.value().place().shownLine().equals(slot.key().place().shownLine());
    return indirect
        && (view.switchedOff().test(slot.key())
            || text.endsWith("()")
            || text.chars().noneMatch(sign -> "*@( ".indexOf(sign) >= 0));
  }

  private Zone zone(KeyPath.Slot slot) {
    Node written = value(home.zoneKey, slot.holder());

    if (!written.hasValue()
        || (written.literal().isPresent() && home.defaultZoneNames.contains(written.text()))) {
      if (!home.zoneKey.isEmpty() && view.doubts(View.Doubt.MISSING_KEYS)) {
        return Zone.UNRESOLVED;
      }
      return home.zoneSetting == null ? home.defaultZone : deployment.zone(home.zoneSetting);
    }
    return view.settled(written).map(this::named).orElse(Zone.UNRESOLVED);
  }

  private Zone named(Literal name) {
    Optional<ZoneId> offset =
        home.traits.contains(DataHome.Trait.OFFSETS)
            ? ZoneNames.JAVA_ZONE_ID.find(name.value())
            : Optional.empty();
    return offset.isPresent()
        ? new Zone.Known(offset.get())
        : ZoneNames.TZ_DATABASE.read(name, home.onBadZone);
  }

  /**
   * In YAML, a zone can be added on a line of its own after a schedule whose key starts its line.
   */
  private ZoneKey zoneKey(KeyPath.Slot slot, Place key, Trigger trigger) {
    Source source = key.source();
    Place line = source.line(key.line());
    String indent = " ".repeat(Math.min(key.column() - 1, Dialect.MAX_LENGTH));
    boolean addable =
        slot.holder().entry(home.zoneKey).isEmpty()
            && trigger.place().source().equals(source)
            && trigger.place().line() == key.line()
            // Whatever else uses an anchor would lose the zone, and gain no key for it.
            && !leadIn(key, trigger).contains("&")
            && !mayHaveOtherZone(key, trigger)
            && source.text().startsWith(indent + slot.key().value() + ":", line.span().start());
    return addable
        ? new ZoneKey(home.zoneKey, line.end(), source.lineEnd() + indent + home.zoneKey + ": ", "")
        : new ZoneKey(home.zoneKey);
  }

  /** Under other values, a template may print another expression, or a zone of its own. */
  private boolean mayHaveOtherZone(Place key, Trigger trigger) {
    return view.doubts(View.Doubt.WORK)
        && (key.source().text().contains(home.zoneKey + ":") || Tag.occursIn(leadIn(key, trigger)));
  }

  private static String leadIn(Place key, Trigger trigger) {
    int start = key.span().start();
    return key.source().text().substring(start, Math.max(start, trigger.place().span().start()));
  }
}

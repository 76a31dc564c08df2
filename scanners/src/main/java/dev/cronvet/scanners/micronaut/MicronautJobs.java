package dev.cronvet.scanners.micronaut;

import dev.cronvet.model.Job;
import dev.cronvet.model.Platform;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.model.ZoneNames;
import dev.cronvet.scanners.jvm.code.Annotation;
import dev.cronvet.scanners.jvm.code.Code;
import dev.cronvet.scanners.jvm.code.Conventions;
import dev.cronvet.scanners.jvm.code.Folding;
import dev.cronvet.scanners.jvm.code.Framework;
import dev.cronvet.scanners.jvm.code.Intervals;
import dev.cronvet.scanners.jvm.code.JvmPlatforms;
import dev.cronvet.scanners.jvm.code.Outcome;
import dev.cronvet.scanners.jvm.code.Site;
import dev.cronvet.scanners.jvm.code.Surroundings;
import dev.cronvet.scanners.jvm.code.Variant;
import dev.cronvet.schedule.MoreDialects;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads Micronaut's {@code @Scheduled}. */
public final class MicronautJobs implements Framework {
  private static final String PACKAGE = "io.micronaut.scheduling.annotation.";

  /** Of several, Micronaut takes the first in this order. */
  private static final List<String> TRIGGERS =
      List.of("cron", "fixedRate", "fixedDelay", "initialDelay");

  @Override
  public Platform platform() {
    return JvmPlatforms.MICRONAUT;
  }

  @Override
  public boolean mayBeUsedIn(String text) {
    return text.contains(PACKAGE) && text.contains("Scheduled");
  }

  @Override
  public List<Job> jobs(Code code, Surroundings around) {
    List<Job> jobs = new ArrayList<>();
    for (Annotation annotation : code.annotations(PACKAGE + "Scheduled")) {
      Map<String, Outcome> templates = Folding.attributes(annotation, TRIGGERS, around);
      templates.putAll(Folding.attributes(annotation, List.of("zoneId"), around));
      Site site = Site.of(JvmPlatforms.MICRONAUT, annotation);
      for (Variant variant : around.expand(templates, Conventions.MICRONAUT)) {
        variant
            .firstSet(TRIGGERS)
            .ifPresent(
                set -> jobs.add(job(annotation, site, variant, set.getKey(), set.getValue())));
      }
    }
    return jobs;
  }

  private static Job job(
      Annotation annotation, Site site, Variant variant, String attribute, Outcome value) {
    if (!attribute.equals("cron")) {
      return site.job(
          variant, Intervals.trigger(attribute, value, ChronoUnit.MILLIS), Zone.UNDECLARED);
    }
    Trigger trigger = value.asCron(MoreDialects.micronaut());
    Zone zone = variant.zone("zoneId", ZoneNames.JAVA_ZONE_ID, "the application does not start");
    return Site.calling(annotation.on(), site.job(variant, trigger, zone))
        .withFact(Site.zoneKey(annotation, "zoneId", trigger));
  }
}

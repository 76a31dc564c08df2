package dev.cronvet.scanners.jvm.code;

import dev.cronvet.model.Job;
import dev.cronvet.model.Platform;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.model.ZoneNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The attribute of a {@code @Scheduled} that decides when its method runs, in one environment. */
public record AnnotatedTrigger(
    Annotation annotation, Site site, Variant variant, String attribute, Outcome value) {
  /** For each variant that sets any of {@code attributes}, the first of them. */
  public static List<AnnotatedTrigger> in(
      Platform platform, Annotation annotation, List<Variant> variants, List<String> attributes) {
    Site site = Site.of(platform, annotation);
    List<AnnotatedTrigger> found = new ArrayList<>();
    for (Variant variant : variants) {
      Map.Entry<String, Outcome> set = variant.firstSet(attributes).orElse(null);
      if (set != null) {
        found.add(new AnnotatedTrigger(annotation, site, variant, set.getKey(), set.getValue()));
      }
    }
    return found;
  }

  /** Its job, in the zone that the attribute {@code zoneKey} gives to {@code ZoneId.of}. */
  public Job zonedJob(Trigger trigger, String zoneKey) {
    Zone zone = variant.zone(zoneKey, ZoneNames.JAVA_ZONE_ID, "the application does not start");
    return Site.calling(annotation.on(), site.job(variant, trigger, zone))
        .withFact(Site.zoneKey(annotation, zoneKey, trigger));
  }
}

package dev.cronvet.model;

import dev.cronvet.schedule.Dialect;
import dev.cronvet.schedule.Dialects;
import dev.cronvet.text.Spelling;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What settings state because the files cannot. Null means that it is not stated. */
public record Deployment(
    @Nullable Dialect cronFlavour,
    @Nullable ZoneId hostZone,
    @Nullable ZoneId clusterZone,
    @Nullable String vercelPlan,
    @Nullable String cloudflarePlan) {

  public static final Deployment UNDECLARED = new Deployment(null, null, null, null, null);

  public static final List<String> KEYS =
      List.of(
          "crontab.flavour", "crontab.zone", "kubernetes.zone", "vercel.plan", "cloudflare.plan");

  /**
   * With one of {@link #KEYS} set.
   *
   * @throws IllegalArgumentException with a message for users, if the value is not one of the key's
   */
  public Deployment with(String key, String value) {
    Dialect flavour = cronFlavour;
    ZoneId host = hostZone;
    ZoneId cluster = clusterZone;
    String vercel = vercelPlan;
    String cloudflare = cloudflarePlan;
    switch (key) {
      case "crontab.flavour" ->
          flavour =
              Dialects.byId(oneOf(value, "vixie", "cronie", "busybox", "supercronic"))
                  .orElseThrow();
      case "crontab.zone" -> host = zone(value);
      case "kubernetes.zone" -> cluster = zone(value);
      case "vercel.plan" -> vercel = oneOf(value, "hobby", "pro", "enterprise");
      case "cloudflare.plan" -> cloudflare = oneOf(value, "free", "paid");
      default -> throw new IllegalArgumentException(Spelling.unknown("key", key, KEYS));
    }
    return new Deployment(flavour, host, cluster, vercel, cloudflare);
  }

  private static String oneOf(String value, String... allowed) {
    String lower = value.toLowerCase(Locale.ROOT);
    if (!List.of(allowed).contains(lower)) {
      throw new IllegalArgumentException(
          "`" + value + "` is not one of " + String.join(", ", allowed));
    }
    return lower;
  }

  private static ZoneId zone(String name) {
    return ZoneNames.TZ_DATABASE
        .find(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Spelling.unknown("zone", name, ZoneId.getAvailableZoneIds())));
  }
}

package dev.cronvet.schedule;

import java.time.ZoneId;
import java.time.zone.ZoneRulesProvider;
import java.util.Optional;

/** Looks zones up as programs that read the tz database do: by exact name, and never by offset. */
public final class ZoneNames {
  private ZoneNames() {}

  public static Optional<ZoneId> find(String name) {
    return switch (name) {
      // The database has these names, but the JDK leaves them out.
      case "EST", "MST", "HST" -> Optional.of(ZoneId.of(name, ZoneId.SHORT_IDS));
      case "ROC" -> Optional.of(ZoneId.of("Asia/Taipei"));
      case "GMT+0", "GMT-0" -> Optional.of(ZoneId.of("GMT"));
      default ->
          ZoneRulesProvider.getAvailableZoneIds().contains(name) && !name.startsWith("SystemV/")
              ? Optional.of(ZoneId.of(name))
              : Optional.empty();
    };
  }

  /** Gives a draft the zone that is named in part of its text. */
  static void read(Draft draft, int from, int to) throws Refusal {
    draft.zone = find(draft.text.substring(from, to)).orElse(null);
    if (draft.zone == null) {
      String message = "there is no time zone called " + draft.quote(from, to);
      throw draft.refuse(Problem.Kind.UNKNOWN_ZONE, null, from, to, message);
    }
  }
}

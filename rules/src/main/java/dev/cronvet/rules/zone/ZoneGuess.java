package dev.cronvet.rules.zone;

import dev.cronvet.model.ZoneNames;
import dev.cronvet.text.Spelling;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The zone that an unknown name was probably meant to be.
 *
 * @param certain whether no other could have been meant
 */
record ZoneGuess(String id, boolean certain) {
  private static final Pattern OFFSET =
      Pattern.compile("(?:UTC|GMT|ETC/UTC|ETC/GMT)? ?([+-])0?(\\d{1,2})(?::?00)?");
  private static final int MOST_SLIPS = 3;

  static Optional<ZoneGuess> of(String written, ZoneNames accepted) {
    String name = written.replace("\"", "").replace("'", "").strip().replace(' ', '_');
    String upper = name.toUpperCase(Locale.ROOT);
    Set<String> ids = new TreeSet<>(ZoneId.getAvailableZoneIds());
    String city = "/" + upper.substring(upper.lastIndexOf('/') + 1);
    return first(ids, id -> id.equalsIgnoreCase(name))
        .or(() -> nickname(city.substring(1)))
        .or(() -> offset(upper.replace('_', ' ')))
        .or(
            () ->
                first(ids, id -> id.toUpperCase(Locale.ROOT).endsWith(city))
                    .map(g -> new ZoneGuess(g.id, false)))
        .or(() -> misspelt(name, ids))
        .filter(guess -> accepted.find(guess.id).isPresent());
  }

  private static Optional<ZoneGuess> first(Set<String> ids, Predicate<String> matches) {
    return ids.stream().filter(matches).findFirst().map(id -> new ZoneGuess(id, true));
  }

  private static Optional<ZoneGuess> nickname(String name) {
    String id =
        switch (name) {
          case "Z" -> "UTC";
          case "JST" -> "Asia/Tokyo";
          case "KST" -> "Asia/Seoul";
          case "BEIJING" -> "Asia/Shanghai";
          case "HKT" -> "Asia/Hong_Kong";
          case "SGT" -> "Asia/Singapore";
          case "IST", "MUMBAI", "DELHI", "NEW_DELHI" -> "Asia/Kolkata";
          case "MSK" -> "Europe/Moscow";
          case "BST" -> "Europe/London";
          case "CEST" -> "Europe/Berlin";
          case "AEST", "AEDT" -> "Australia/Sydney";
          case "BRT" -> "America/Sao_Paulo";
          case "ET", "EDT" -> "America/New_York";
          case "CT", "CST", "CDT" -> "America/Chicago";
          case "MT", "MDT" -> "America/Denver";
          case "PT", "PST", "PDT", "SAN_FRANCISCO", "SEATTLE" -> "America/Los_Angeles";
          default -> null;
        };
    // These three are each in use in several countries.
    return Optional.ofNullable(id)
        .map(known -> new ZoneGuess(known, !List.of("IST", "CST", "BST").contains(name)));
  }

  private static Optional<ZoneGuess> offset(String name) {
    Matcher offset = OFFSET.matcher(name);
    return offset.matches()
        ? Optional.of(
            new ZoneGuess(
                "Etc/GMT" + (offset.group(1).equals("+") ? "-" : "+") + offset.group(2),
                !name.startsWith("ETC")))
        : Optional.empty();
  }

  /** One slip makes another abbreviation of a short name, so only names with a region count. */
  private static Optional<ZoneGuess> misspelt(String name, Set<String> ids) {
    String nearest = Spelling.nearest(name, ids);
    int slips = Spelling.distance(name, nearest);
    return nearest.contains("/") && slips <= MOST_SLIPS && name.length() > 2 * slips
        ? Optional.of(new ZoneGuess(nearest, slips == 1))
        : Optional.empty();
  }
}

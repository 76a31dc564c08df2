package dev.cronvet.rules.comment;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * All that one comment says about when a job runs.
 *
 * @param zones those that it names anywhere
 */
record Statement(
    List<Mention<Claim>> mentions,
    List<ZoneId> zones,
    CommentLanguage language,
    Set<Caveat> caveats) {
  /** Words that widen what a comment can fairly mean. */
  enum Caveat {
    /** A day has more runs than the times that are named. */
    MANY_RUNS,
    /** Its times are bounds, at which nothing need run. */
    BOUNDS,
    /** Days are picked by a rule that the job may apply itself. */
    OWN_CALENDAR,
    /** The small hours may count as the day before. */
    LATE_NIGHT,
    /** With no hour given, the morning may be that of a zone ahead of the job's. */
    MORNING,
    /** Its days are in UTC, whatever its times are in. */
    DAYS_IN_UTC,
    /** The job may start often and serve each item seldom, as in "bill each user monthly". */
    PER_ITEM,
    /** It speaks of a zone without saying which. */
    UNNAMED_ZONE
  }

  <C extends Claim> List<Mention<C>> of(Class<C> type) {
    List<Mention<C>> found = new ArrayList<>();
    for (Mention<Claim> mention : mentions) {
      if (type.isInstance(mention.claim())) {
        found.add(mention.with(type.cast(mention.claim())));
      }
    }
    return found;
  }

  boolean has(Caveat caveat) {
    return caveats.contains(caveat);
  }

  boolean assertsAnything() {
    return Mention.firstAsserted(mentions).isPresent();
  }

  /** This, where what {@code other} says can excuse it. */
  Statement qualifiedBy(Statement other) {
    List<Mention<Claim>> all = new ArrayList<>(mentions);
    for (Mention<Claim> mention : other.mentions) {
      all.add(
          new Mention<>(
              mention.claim(), -1, mention.quote(), Mention.Stance.CONTEXT, mention.rough()));
    }
    return new Statement(all, zones, language, caveats).inContextOf(other);
  }

  /** This, with the zones and caveats that {@code other} gives. */
  Statement inContextOf(Statement other) {
    List<ZoneId> allZones = new ArrayList<>(zones);
    allZones.addAll(other.zones);
    Set<Caveat> allCaveats = EnumSet.noneOf(Caveat.class);
    allCaveats.addAll(caveats);
    allCaveats.addAll(other.caveats);
    return new Statement(
        mentions,
        allZones,
        language == CommentLanguage.ENGLISH ? other.language : language,
        allCaveats);
  }
}

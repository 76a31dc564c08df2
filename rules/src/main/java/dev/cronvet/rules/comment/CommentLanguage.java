package dev.cronvet.rules.comment;

import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;

/** The language of a comment. English words are understood in all of them. */
enum CommentLanguage {
  ENGLISH(""),
  JAPANESE("Asia/Tokyo"),
  CHINESE("Asia/Shanghai");

  private final String homeZone;

  CommentLanguage(String homeZone) {
    this.homeZone = homeZone;
  }

  static CommentLanguage of(String text) {
    boolean ideographs = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Characters.isKana(c) || c == '毎' || c == '曜' || c == '実') {
        return JAPANESE;
      }
      ideographs |= Character.isIdeographic(c);
    }
    if (!ideographs) {
      return ENGLISH;
    }
    return text.contains("午前") || text.contains("午後") || text.contains("平日") ? JAPANESE : CHINESE;
  }

  /** The zone that its writers mean when they name none. */
  Optional<ZoneId> homeZone() {
    return homeZone.isEmpty() ? Optional.empty() : Optional.of(ZoneId.of(homeZone));
  }

  Vocabulary vocabulary() {
    return Vocabulary.named(name().toLowerCase(Locale.ROOT));
  }
}

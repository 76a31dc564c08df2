package dev.cronvet.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.contrastsecurity.sarif.ArtifactLocation;
import com.contrastsecurity.sarif.Location;
import com.contrastsecurity.sarif.Message;
import com.contrastsecurity.sarif.PartialFingerprints;
import com.contrastsecurity.sarif.PhysicalLocation;
import com.contrastsecurity.sarif.Region;
import com.contrastsecurity.sarif.Result;
import dev.cronvet.model.Finding;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.text.Inert;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Findings as SARIF results. */
final class Results {
  private final Map<String, Integer> ruleIndex = new HashMap<>();

  /** {@code rules} are in the order that the log lists them. */
  Results(Set<RuleInfo> rules) {
    for (RuleInfo rule : rules) {
      ruleIndex.put(rule.id(), ruleIndex.size());
    }
  }

  /** {@code findings} are sorted by place. */
  List<Result> of(List<Finding> findings) {
    List<Result> results = new ArrayList<>();
    Source hashed = null;
    LineHashes hashes = null;
    for (Finding finding : findings) {
      Place place = finding.place();
      if (hashes == null || !place.source().equals(hashed)) {
        hashed = place.source();
        hashes = new LineHashes(hashed);
      }
      PartialFingerprints fingerprints = new PartialFingerprints();
      fingerprints.setAdditionalProperty("primaryLocationLineHash", hashes.of(place.line()));
      results.add(result(finding).withPartialFingerprints(fingerprints));
    }
    return results;
  }

  private Result result(Finding finding) {
    // GitHub shows neither fixes nor unlinked related locations, so both go into the message.
    StringBuilder text = new StringBuilder(plain(finding.message())).append('.');
    if (!finding.help().isEmpty()) {
      text.append("\nhelp: ").append(plain(finding.help()));
    }
    Set<Location> related = new LinkedHashSet<>();
    for (Finding.Related other : finding.related()) {
      int id = related.size() + 1;
      related.add(
          location(other.place())
              .withId(id)
              .withMessage(new Message().withText(plain(other.label()))));
      text.append("\n[").append(plain(other.label())).append("](").append(id).append(')');
    }
    return new Result()
        .withRuleId(finding.rule().id())
        .withRuleIndex(ruleIndex.get(finding.rule().id()))
        .withLevel(Result.Level.fromValue(finding.severity().label()))
        .withMessage(new Message().withText(text.toString()))
        .withLocations(List.of(location(finding.place())))
        .withRelatedLocations(related.isEmpty() ? null : related);
  }

  private static Location location(Place place) {
    String uri = URLEncoder.encode(place.path(), UTF_8).replace("+", "%20").replace("%2F", "/");
    Region region =
        new Region()
            .withStartLine(place.line())
            .withStartColumn(place.column())
            .withEndLine(place.line())
            .withEndColumn(place.endColumn());
    return new Location()
        .withPhysicalLocation(
            new PhysicalLocation()
                .withArtifactLocation(new ArtifactLocation().withUri(uri))
                .withRegion(region));
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  static String plain(String text) {
    return Inert.text(text)
        .replace("\\", "\\\\")
        .replace("[", "\\[")
        .replace("]", "\\]")
        .replace("{", "{{")
        .replace("}", "}}");
  }
}

package dev.cronvet.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cronvet.model.Deployment;
import dev.cronvet.model.RuleInfo;
import dev.cronvet.model.Severity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds each rule's page to its word. With -Dfixtures=REGEX, only the rules that match. */
final class RulePagesTest {
  private static final Pattern FILE =
      Pattern.compile("(?ms)^```\\w* title=\"([^\"]+)\"([^\\n]*)\\n(.*?)^```$");

  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> pages() {
    Pattern wanted = Pattern.compile(System.getProperty("fixtures", ""));
    return Catalogue.entries().values().stream()
        // Suppressions are the engine's, which tests this page's examples.
        .filter(rule -> wanted.matcher(rule.id()).find() && !rule.id().equals("unused-suppression"))
        .map(rule -> dynamicTest(rule.id(), () -> verify(rule)));
  }

  private void verify(RuleInfo rule) throws IOException {
    String page = Catalogue.page(rule);
    assertThat(page)
        .startsWith("# " + rule.id() + "\n")
        .containsSubsequence("\n## Why\n", "\n## Bad\n", "\n## Good\n");
    assertThat(FixturesTest.FIXTURES.resolve(rule.id())).isNotEmptyDirectory();
    Map<String, String> files = new LinkedHashMap<>();
    int good = page.indexOf("\n## Good\n");
    readFiles(page.substring(0, good), files);
    assertThat(check(rule, files).describe(f -> f.rule().equals(rule)))
        .as("%s, bad", rule.id())
        .isNotEmpty();
    readFiles(page.substring(good), files);
    assertThat(
            check(rule, files)
                .describe(f -> f.rule().equals(rule) || f.severity() != Severity.NOTE))
        .as("%s, good", rule.id())
        .isEmpty();
  }

  /** A good file replaces the bad one of its name, or the one that it names as "replaces=PATH". */
  private static void readFiles(String section, Map<String, String> files) {
    for (Matcher file = FILE.matcher(section); file.find(); ) {
      String flags = file.group(2);
      files.keySet().removeIf(path -> flags.contains("replaces=" + path));
      files.put(file.group(1), Fixture.saved(file.group(3), flags));
    }
  }

  private Checked check(RuleInfo rule, Map<String, String> files) throws IOException {
    return Checked.of(scratch, files, Deployment.UNDECLARED, rule.id());
  }
}

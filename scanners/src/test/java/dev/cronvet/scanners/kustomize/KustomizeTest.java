package dev.cronvet.scanners.kustomize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.facts.KeyOutOfPlace;
import dev.cronvet.facts.ParseFailure;
import dev.cronvet.facts.Superseded;
import dev.cronvet.model.Job;
import dev.cronvet.scanners.Scanned;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jobs expected of each overlay that builds are those that Kustomize 5 prints. */
final class KustomizeTest {
  private static final String BASE =
      """
      === base/job.yaml
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: a, labels: {tier: night}}
      spec: {schedule: 1 1 * * *, jobTemplate: {spec: {}}}
      === base/kustomization.yaml
      resources: [job.yaml]
      namePrefix: x-
      configMapGenerator: [{name: when, literals: [hour=2, zone=Asia/Tokyo]}]
      """;

  @TempDir Path scratch;

  private Scanned overlay(String rest) throws IOException {
    String suspend = "patch: '- {op: add, path: /spec/suspend, value: true}'";
    String text = rest.replace("SUSPEND", suspend).replace('¶', '\n');
    return Scanned.ofText(
        scratch, BASE + "=== prod/kustomization.yaml\nresources: [../base]\n" + text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      patches: [{target: {name: a}, SUSPEND}] | x-a `1 1 * * *` in prod off
      patches: [{target: {name: x-.*, kind: Cron.*}, SUSPEND}] | x-a `1 1 * * *` in prod off
      patches: [{target: {name: x}, SUSPEND}] | x-a `1 1 * * *` in prod
      patches: [{target: {group: apps}, SUSPEND}] | x-a `1 1 * * *` in prod
      patches: [{target: {namespace: other}, SUSPEND}] | x-a `1 1 * * *` in prod
      patches: [{target: {labelSelector: 'tier in (day, night),!keep'}, SUSPEND}] | x-a `1 1 * * *` in prod off
      patches: [{target: {kind: CronJob, labelSelector: tier!=night}, SUSPEND}] | x-a `1 1 * * *` in prod
      commonLabels: {b: c}¶patches: [{target: {labelSelector: b=c}, SUSPEND}] | x-a `1 1 * * *` in prod
      nameSuffix: -z¶patchesJson6902: [{target: {name: x-a-z, kind: CronJob}, SUSPEND}] | x-a-z `1 1 * * *` in prod off
      nameSuffix: -z¶patches: [{target: {name: x-a-z}, SUSPEND}] | x-a-z `1 1 * * *` in prod
      patches: [{target: {name: a}, patch: '- {op: replace, path: /metadata/name, value: b}'}] | b `1 1 * * *` in prod
      patches: [{target: {name: a}, patch: '{kind: CronJob, metadata: {name: b}, spec: {suspend: true}}'}] | x-a `1 1 * * *` in prod off
      components: [../off]¶=== off/kustomization.yaml¶kind: Component¶patches: [{target: {name: a}, SUSPEND}] | x-a `1 1 * * *` in prod off
      transformers: [t.yaml]¶=== prod/t.yaml¶{apiVersion: builtin, kind: PatchTransformer, metadata: {name: t}, target: {name: a}, SUSPEND} | x-a `1 1 * * *` in prod off
      replacements: [{source: {name: when, fieldPath: data.hour}, targets: [{select: {name: a}, fieldPaths: [spec.schedule], options: {delimiter: ' ', index: 1}}]}] | x-a `1 2 * * *` in prod
      replacements: [{source: {name: when, fieldPath: data.hour}, targets: [{select: {kind: CronJob}, reject: [{name: a}], fieldPaths: [spec.schedule]}]}] | x-a `1 1 * * *` in prod
      configMapGenerator: [{name: when, behavior: merge, envs: [a.env]}]¶replacements: [{source: {name: when, fieldPath: data.zone}, targets: [{select: {name: a}, fieldPaths: [spec.timeZone], options: {create: true}}]}]¶=== prod/a.env¶zone=Asia/Dubai¶ | x-a `1 1 * * *` Asia/Dubai in prod
      replacements: [{source: {name: elsewhere, fieldPath: data.a}, targets: [{select: {name: a}, fieldPaths: [spec.schedule]}]}] | x-a ? in prod
      """)
  void buildsAnOverlay(String rest, String row) throws IOException {
    assertThat(overlay(rest).rows()).singleElement().asString().endsWith(" " + row);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "patches: [{path: ../far/p.yaml}]",
        "patches: [../far/p.yaml]",
        "patchesStrategicMerge: [../far/p.yaml]",
        "transformers: [t.yaml]¶=== prod/t.yaml¶{kind: PatchTransformer, path: ../far/p.yaml}",
        "transformers: ['{kind: PatchStrategicMergeTransformer, paths: [../far/p.yaml]}']",
        "components: [../far]¶=== far/kustomization.yaml¶{kind: Component, patches: [path: p.yaml]}"
      })
  void takesAPatchInAnotherFolderForNoJobOfItsOwn(String use) throws IOException {
    String patch = "apiVersion: batch/v1¶kind: CronJob¶metadata: {name: a}¶spec:¶  schedule: ";
    assertThat(overlay(use + "¶=== far/p.yaml¶" + patch + "2 2 * * *¶").rows())
        .singleElement()
        .asString()
        .endsWith(" x-a `2 2 * * *` in prod");
  }

  @Test
  void placesEachValueWhereItIsWritten() throws IOException {
    Scanned found =
        overlay(
            """
            patches:
              - target: {kind: CronJob}
                patch: |-
                  - op: replace
                    path: /spec/schedule
                    value: "4 4 * * *"
            """);
    assertThat(found.rows()).containsExactly("prod/kustomization.yaml:7 x-a `4 4 * * *` in prod");
    assertThat(found.facts(Superseded.class))
        .extracting(fact -> fact.value().text())
        .contains("1 1 * * *");
  }

  @Test
  void listsAPatchThatReachesNoObjectAsOffUnlessTheBaseIsElsewhere() throws IOException {
    String patch =
        """
        patches: [{target: {kind: CronJob, name: b}, path: p.yaml}]
        === prod/p.yaml
        - {op: replace, path: /spec/schedule, value: 3 3 * * *}
        """;
    assertThat(overlay(patch).rows()).contains("prod/p.yaml:1 b `3 3 * * *` in prod off");
    assertThat(overlay("bases: [https://example.com/base]\n" + patch).rows())
        .contains("prod/p.yaml:1 b `3 3 * * *` in prod");
  }

  @Test
  void reportsAnInlinePatchThatDoesNotParse() throws IOException {
    Scanned found = overlay("patches:¶  - patch: |¶      spec:¶        schedule: */5 * * * *¶");
    assertThat(found.facts(ParseFailure.class))
        .extracting(failure -> failure.place().path() + ":" + failure.place().line())
        .containsExactly("prod/kustomization.yaml:5");
  }

  @Test
  void keepsAnEnvironmentThatAnotherExtends() throws IOException {
    String files =
        """
        === overlays/prod/kustomization.yaml
        resources: [../../base]
        === overlays/test/kustomization.yaml
        resources: [../prod]
        """;
    assertThat(Scanned.ofText(scratch, BASE + files).jobs())
        .extracting(Job::environment)
        .containsExactly("prod", "test");
  }

  @Test
  @Timeout(20)
  void endsWhereOverlaysDoubleOrLoop() throws IOException {
    StringBuilder files = new StringBuilder(BASE);
    for (int i = 0; i < 50; i++) {
      String below = i == 0 ? "../base" : "../o" + (i - 1);
      files.append("=== o%d/kustomization.yaml\nresources: [%s, %s]\n".formatted(i, below, below));
    }
    assertThat(Scanned.ofText(scratch, files.toString()).triggers()).containsExactly("unresolved");
    assertThat(Scanned.ofText(scratch, BASE.replace("[job.yaml]", "[job.yaml, .]")).triggers())
        .containsExactly("1 1 * * *");
  }

  private Scanned flux(String schedule, String variables) throws IOException {
    String files =
        """
        === clusters/prod/apps.yaml
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: apps}
        spec:
          path: ./apps
          patches:
            - target: {kind: Kustomization}
              patch: |
                spec: {postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}}
        === clusters/prod/settings.yaml
        {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {HOUR: "5", WHEN: 6 6 * * *}}
        === clusters/other/settings.yaml
        {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {HOUR: "9"}}
        === apps/mail.yaml
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: mail}
        spec: {path: ./mail, postBuild: {substitute: {%s}}}
        === mail/job.yaml
        apiVersion: batch/v1
        kind: CronJob
        metadata: {name: a}
        spec: {schedule: "%s", jobTemplate: {spec: {}}}
        """;
    return Scanned.ofText(scratch, files.formatted(variables, schedule));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      0 ${HOUR} * * * | A: b | 0 5 * * *
      ${WHEN} | WHEN: 7 7 * * * | 7 7 * * *
      ${UNSET:-${WHEN}} | A: b | 6 6 * * *
      ${WHEN} | WHEN: '"*/5 * * * *"' | */5 * * * *
      ${UNSET} | A: b | unresolved
      $${WHEN} | A: b | unresolved
      """)
  void substitutesFluxVariables(String schedule, String variables, String expected)
      throws IOException {
    Scanned found = flux(schedule, variables);
    assertThat(found.triggers()).containsExactly(expected);
    assertThat(found.facts(KeyOutOfPlace.class)).isEmpty();
  }

  @Test
  void reportsAFluxVariableThatNeedsQuotes() throws IOException {
    assertThat(flux("${WHEN}", "WHEN: '*/5 * * * *'").facts(KeyOutOfPlace.class))
        .extracting(fault -> fault.place().path())
        .containsExactly("apps/mail.yaml");
  }
}

package dev.cronvet.scanners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.files.FileBytes;
import dev.cronvet.syntax.data.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Past a limit, or beside a file that cannot be read, no schedule passes in silence. */
final class LimitsTest {
  private static final String PADDING = " ".repeat(Limits.TEXT_SIZE) + "¶";
  private static final String CRON_JOB =
      "apiVersion: batch/v1¶kind: CronJob¶spec:¶  schedule: {{ .Values.at | default \"@daily\" | quote }}¶";

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          crontab   | 0 1 * * * /bin/a¶
          schedule  | 0 1 * * * /bin/a¶
          A.java    | import org.springframework.scheduling.annotation.*;¶class A { @Scheduled(cron = "@daily") void a() {} }¶
          A.kt      | import org.springframework.scheduling.annotation.*¶class A { @Scheduled(cron = "@daily") fun a() {} }¶
          a.timer   | [Timer]¶OnCalendar=daily¶
          a.py      | ¶# cronvet: dialect=croniter¶a = "0 1 * * *"¶
          a.tf      | resource "aws_cloudwatch_event_rule" "a" {¶schedule_expression = "rate(1 day)"¶}¶
          """)
  void anOversizedFileIsRefusedByName(String path, String text) throws IOException {
    assertThat(Scanned.of(scratch, path, text).jobs()).hasSize(1);
    assertRefused(Scanned.of(scratch, path, text + PADDING), "larger than the limit of");
  }

  @ParameterizedTest
  @CsvSource({"cron.log, started¶", "a.py, # cronvet: ignore¶"})
  void anOversizedFileWithNoScheduleIsPassedOver(String path, String text) throws IOException {
    assertThat(Scanned.of(scratch, path, text + PADDING).documents()).isEmpty();
  }

  @Test
  void aTemplatePastALimitIsRefusedByName() throws IOException {
    String loops = "{{ range $.Values.all }}".repeat(9) + "x" + "{{ end }}".repeat(9);
    assertRefused(chart(loops + "¶" + CRON_JOB, "all: [1, 2, 3, 4, 5, 6]"), "limit of 12 MiB");
    assertRefused(chart("{{ 1 }}".repeat(100_001) + "¶" + CRON_JOB, ""), "limit of 200000 words");
    assertRefused(chart("{{ if 1 }}".repeat(151) + "¶" + CRON_JOB, ""), "limit of 150 levels");
  }

  @Test
  void aCronJobAmongMegabytesOfDefinitionsIsChecked() throws IOException {
    String definition =
        "¶---¶apiVersion: a/v1¶kind: CustomResourceDefinition¶spec:¶"
            + ("  description: " + "a".repeat(100) + "¶").repeat(25_000)
            + "---¶";
    String job = "apiVersion: batch/v1¶kind: CronJob¶spec:¶  schedule: '@daily'¶";
    for (Scanned scanned :
        List.of(
            Scanned.of(scratch, "all.yaml", job + definition.repeat(3)),
            chart(definition + CRON_JOB, ""))) {
      assertThat(scanned.triggers()).containsExactly("@daily");
      assertThat(scanned.facts(ParseFailure.class)).isEmpty();
    }
  }

  @Test
  void valuesThatCannotBeReadAreNotTakenAsUnset() throws IOException {
    assertThat(chart(CRON_JOB, "at: [").triggers()).containsExactly("unresolved");
    assertThat(chart(CRON_JOB, "", "values-prod.yaml", "at: [").triggers())
        .containsExactly("@daily", "unresolved");
  }

  @Test
  void propertiesThatCannotBeReadAreNotTakenAsUnset() throws IOException {
    String aliases = "a: &a [" + "1,".repeat(500) + "]¶b: [" + "*a,".repeat(500) + "]¶";
    for (Scanned scanned :
        List.of(
            spring("application.properties", "at=@hourly¶" + PADDING),
            spring("application.yml", aliases + "at: '@hourly'¶"))) {
      assertThat(scanned.triggers()).containsExactly("unresolved");
      assertThat(scanned.facts(ParseFailure.class).get(0).cause()).contains("the limit of");
    }
    assertThat(spring("application.properties", " ".repeat(FileBytes.SIZE_LIMIT + 1)).triggers())
        .containsExactly("unresolved");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          terraform.tfvars | a.tf  | variable "at" { default = "0 1 * * *" }¶resource "google_cloud_scheduler_job" "a" { schedule = var.at }¶
          group_vars/all   | a.yml | - hosts: all¶  tasks:¶  - cron: {name: a, job: a, hour: "{{ at }}"}¶  vars_files: [group_vars/all]¶  vars: {at: 1}¶
          """)
  void variablesThatCannotBeReadAreNotTakenAsUnset(String variables, String path, String text)
      throws IOException {
    assertThat(Scanned.of(scratch, path, text, variables, "").triggers())
        .doesNotContain("unresolved")
        .hasSize(1);
    FileScan scan =
        Scanned.scanOf(
            scratch, Map.of(path, text, variables, " ".repeat(FileBytes.SIZE_LIMIT + 1)));
    assertThat(new Scanned(scan.scan(path, List.of()).documents()).triggers())
        .containsExactly("unresolved");
  }

  @Test
  void aValueThatMultipliesIsUnresolved() throws IOException {
    String text = "at=" + "${b}".repeat(150) + "¶b=" + "1".repeat(1 << 20);
    assertThat(spring("application.properties", text).triggers()).containsExactly("unresolved");
  }

  @Test
  void aKeyWithCountlessDefinitionsIsUnresolved() throws IOException {
    String text = "at=@hourly¶#---¶".repeat(501);
    assertThat(spring("application.properties", text).triggers()).containsExactly("unresolved");
  }

  @Test
  void pastTheLimitOfJobsALoopIsOneUnresolvedJob() throws IOException {
    String task =
        "- cron: {name: 'a {{ item }}', minute: '{{ item }}', job: a}¶  loop: '{{ all }}'¶";
    String resource =
        "resource \"google_cloud_scheduler_job\" \"a§\" {¶count = 500¶schedule = \"${count.index} * * * *\"¶}¶";
    for (Scanned scanned :
        List.of(
            Scanned.of(
                scratch,
                "roles/a/tasks/main.yml",
                task.repeat(42),
                "roles/a/defaults/main.yml",
                "all:¶" + numbered("- §¶", 500)),
            Scanned.of(scratch, "main.tf", numbered(resource, 42)))) {
      assertThat(scanned.triggers())
          .hasSize(Limits.REPEATED_JOBS + 2)
          .endsWith("unresolved", "unresolved");
    }
  }

  @Test
  void overlaysNestedPastTheLimitLeaveOnlyTheirOwnJobsUnresolved() throws IOException {
    Map<String, String> files = new HashMap<>();
    files.put("0/job.yaml", "apiVersion: batch/v1¶kind: CronJob¶spec:¶  schedule: '@daily'¶");
    for (int level = 0; level < 70; level++) {
      files.put(
          level + "/kustomization.yaml",
          "resources: [" + (level == 0 ? "job.yaml" : "../" + (level - 1)) + "]");
    }
    files.put("apart/job.yaml", files.get("0/job.yaml"));
    files.put("apart/kustomization.yaml", "resources: [job.yaml]");
    assertThat(Scanned.of(scratch, files).triggers()).containsExactly("unresolved", "@daily");
  }

  @Test
  void anUnresolvedJobStandsForTheApplicationsPastTheLimit() throws IOException {
    String set =
        """
        apiVersion: argoproj.io/v1alpha1
        kind: ApplicationSet
        spec:
          template:
            metadata: {name: "{{name}}"}
            spec: {source: {path: a, helm: {valuesObject: {at: "{{at}}"}}}}
          generators:
          - list:
              elements:
        """;
    Scanned scanned =
        Scanned.of(
            scratch,
            "a/Chart.yaml",
            "name: a",
            "a/templates/a.yaml",
            CRON_JOB,
            "set.yaml",
            set + numbered("      - {name: a§, at: '@hourly'}¶", 2002));
    assertThat(scanned.triggers())
        .containsOnlyOnce("unresolved")
        .filteredOn("@hourly"::equals)
        .hasSize(2000);
  }

  @Test
  void dropInsPastTheLimitAreUnresolved() throws IOException {
    Map<String, String> files = new HashMap<>();
    for (int i = 0; i <= 100; i++) {
      files.put("a.timer.d/" + i + ".conf", "[Timer]¶OnCalendar=daily¶");
    }
    assertThat(Scanned.of(scratch, files).triggers()).hasSize(101).containsOnly("unresolved");
  }

  private static String numbered(String text, int times) {
    return IntStream.range(0, times)
        .mapToObj(i -> text.replace("§", "" + i))
        .collect(Collectors.joining());
  }

  private Scanned spring(String name, String text) throws IOException {
    String code =
        "import org.springframework.scheduling.annotation.*;¶"
            + "class A { @Scheduled(cron = \"${at:@daily}\") void a() {} }";
    return Scanned.of(scratch, "src/main/java/A.java", code, "src/main/resources/" + name, text);
  }

  private Scanned chart(String template, String values) throws IOException {
    return chart(template, values, "README.md", "");
  }

  private Scanned chart(String template, String values, String path, String text)
      throws IOException {
    return Scanned.of(
        scratch,
        "Chart.yaml",
        "name: a",
        "values.yaml",
        values,
        "templates/a.yaml",
        template,
        path,
        text);
  }

  private static void assertRefused(Scanned scanned, String words) {
    assertThat(scanned.jobs()).isEmpty();
    assertThat(scanned.facts(ParseFailure.class))
        .singleElement()
        .satisfies(failure -> assertThat(failure.cause()).contains(words));
  }
}

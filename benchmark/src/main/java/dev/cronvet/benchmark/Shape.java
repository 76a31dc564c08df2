package dev.cronvet.benchmark;

import static dev.cronvet.benchmark.Samples.cronJob;
import static dev.cronvet.benchmark.Samples.quoted;
import static dev.cronvet.benchmark.Samples.repeat;
import static dev.cronvet.benchmark.Samples.schedule;
import static dev.cronvet.benchmark.Samples.scheduled;
import static dev.cronvet.benchmark.Samples.springClass;

import java.io.IOException;
import java.util.function.IntFunction;

/** The ways in which an input can grow. At size n, each holds n schedules. */
enum Shape {
  FILES("files", 1_000),
  CRONTAB("jobs in one crontab", 2_000),
  WORKFLOW("jobs in one workflow", 2_000),
  DOCUMENTS("CronJobs in one file", 500),
  JAVA_CLASS("jobs in one Java class", 1_000),
  VERCEL("jobs on one line of vercel.json", 2_000),
  DUPLICATES("copies of one job", 2_000),
  FINDINGS("findings", 2_000),
  FIXES("fixable findings", 500),
  CONSTANTS("Java constants", 1_000),
  PROPERTIES("Spring properties", 1_000),
  HELM_VALUES("Helm values", 500),
  SCRIPTS("crontabs beside as many scripts", 200),
  SERVICES("services, each with a Dockerfile and a crontab", 200),
  LIBRARIES("Maven libraries beside as many applications", 60),
  ESTATES("Ansible projects that share a role's name and a variable", 200);

  private final String noun;
  private final int small;

  Shape(String noun, int small) {
    this.noun = noun;
    this.small = small;
  }

  int small() {
    return small;
  }

  String description() {
    return Report.count(small) + " " + noun;
  }

  void write(Folder folder, int size) throws IOException {
    switch (this) {
      case FILES -> {
        for (int i = 0; i < size; i++) {
          folder.write(
              "k8s/team-" + i / 50 + "/job-" + i + ".yaml", cronJob(i, quoted(schedule(i))));
        }
      }
      case CRONTAB -> crontab(folder, size, i -> schedule(i) + " root /opt/job" + i);
      case WORKFLOW ->
          folder.write(
              ".github/workflows/jobs.yml",
              "on:\n  schedule:\n"
                  + repeat(size, i -> "    - cron: '" + schedule(i) + "'\n")
                  + "jobs:\n  build:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make\n");
      case DOCUMENTS -> manifests(folder, "k8s", size, Samples::schedule);
      case JAVA_CLASS -> jobsClass(folder, size, i -> quoted("0 " + schedule(i)));
      case VERCEL ->
          folder.write(
              "vercel.json",
              "{\"crons\":["
                  + repeat(
                      size,
                      i ->
                          (i == 0 ? "" : ",")
                              + "{\"path\":\"/api/job"
                              + i
                              + "\",\"schedule\":"
                              + quoted(schedule(i))
                              + "}")
                  + "]}");
      case DUPLICATES -> crontab(folder, size, i -> schedule(7) + " root /opt/job");
      case FINDINGS -> crontab(folder, size, i -> "*/90 * * * * root /opt/job" + i);
      case FIXES -> manifests(folder, "k8s", size, i -> "CRON_TZ=Asia/Tokyo " + schedule(i));
      case CONSTANTS -> {
        jobsClass(folder, size, i -> "Times.JOB_" + i);
        folder.write(
            "src/main/java/shop/Times.java",
            "package shop;\n\nclass Times {\n"
                + repeat(
                    size,
                    i ->
                        "  static final String JOB_"
                            + i
                            + " = "
                            + quoted("0 " + schedule(i))
                            + ";\n")
                + "}\n");
      }
      case PROPERTIES -> {
        jobsClass(folder, size, i -> quoted("${jobs.job" + i + "}"));
        folder.write(
            "src/main/resources/application.properties",
            repeat(size, i -> "jobs.job" + i + "=0 " + schedule(i) + "\n"));
      }
      case HELM_VALUES -> {
        folder.write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
        folder.write(
            "chart/values.yaml",
            repeat(size, i -> "job" + i + ":\n  schedule: " + quoted(schedule(i)) + "\n"));
        manifests(folder, "chart/templates", size, i -> "{{ .Values.job" + i + ".schedule }}");
      }
      case SCRIPTS -> {
        for (int i = 0; i < size; i++) {
          folder.write("cron/job" + i + ".crontab", schedule(i) + " /opt/job" + i + "\n");
          folder.write(
              "scripts/install" + i + ".sh", "#!/bin/sh\ncrontab cron/job" + i + ".crontab\n");
        }
      }
      case SERVICES -> {
        for (int i = 0; i < size; i++) {
          folder.write("service" + i + "/crontab", schedule(i) + " root report" + i + "\n");
          folder.write(
              "service" + i + "/Dockerfile",
              "FROM debian\nRUN apt-get install -y cron\nCOPY crontab /etc/cron.d/jobs\n");
        }
      }
      case LIBRARIES -> {
        for (int i = 0; i < size; i++) {
          library(folder, i);
        }
      }
      case ESTATES -> {
        for (int i = 0; i < size; i++) {
          estate(folder, i);
        }
      }
    }
  }

  private static void estate(Folder folder, int number) throws IOException {
    String root = "estate" + number;
    folder.write(root + "/site.yml", "- hosts: all\n  roles: [backup]\n");
    folder.write(root + "/group_vars/all.yml", "backup_hour: " + number % 24 + "\n");
    folder.write(
        root + "/roles/backup/tasks/main.yml",
        "- cron: {name: backup, minute: '7', hour: '{{ backup_hour }}', job: /opt/backup}\n");
  }

  /** Each application depends on one library, and all of them use one key. */
  private static void library(Folder folder, int number) throws IOException {
    String name = "<groupId>shop</groupId><artifactId>lib" + number + "</artifactId>";
    folder.write("lib" + number + "/pom.xml", "<project>" + name + "</project>\n");
    folder.write(
        "lib" + number + "/src/main/java/shop/Jobs.java",
        springClass("Jobs", scheduled(0, quoted("${jobs.cron}"))));
    folder.write(
        "app" + number + "/pom.xml",
        "<project><groupId>shop</groupId><artifactId>app%s</artifactId><dependencies><dependency>%s</dependency></dependencies></project>\n"
            .formatted(number, name));
    folder.write(
        "app" + number + "/src/main/resources/application.properties",
        "jobs.cron=0 " + schedule(number) + "\n");
  }

  private static void crontab(Folder folder, int size, IntFunction<String> line)
      throws IOException {
    folder.write("cron.d/jobs", repeat(size, i -> line.apply(i) + "\n"));
  }

  private static void manifests(
      Folder folder, String directory, int size, IntFunction<String> schedule) throws IOException {
    folder.write(
        directory + "/jobs.yaml", repeat(size, i -> cronJob(i, quoted(schedule.apply(i)))));
  }

  private static void jobsClass(Folder folder, int size, IntFunction<String> cron)
      throws IOException {
    folder.write(
        "src/main/java/shop/Jobs.java",
        springClass("Jobs", repeat(size, i -> scheduled(i, cron.apply(i)))));
  }
}

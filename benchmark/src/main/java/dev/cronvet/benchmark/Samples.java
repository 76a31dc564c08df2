package dev.cronvet.benchmark;

import java.io.IOException;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of files that several inputs share. */
final class Samples {
  private Samples() {}

  /** Returns five fields that every platform accepts, different for each number below 40,000. */
  static String schedule(int number) {
    int day = number / 1440;
    return number % 60 + " " + (number / 60 + 9) % 24 + " " + (day == 0 ? "*" : day) + " * *";
  }

  static String repeat(int count, IntFunction<String> piece) {
    return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
  }

  /** A workflow, a CronJob and a Spring class, all sound. */
  static void smallRepository(Folder folder) throws IOException {
    folder.write(".github/workflows/nightly.yml", Workflows.generate(17, true, new Random(1)));
    folder.write("k8s/sync.yaml", cronJob(0, quoted(schedule(7))));
    folder.write(
        "src/main/java/shop/Jobs.java",
        springClass("Jobs", scheduled(0, quoted("0 " + schedule(23)))));
  }

  static String quoted(String text) {
    return '"' + text + '"';
  }

  static String cronJob(int number, String schedule) {
    return """
        ---
        apiVersion: batch/v1
        kind: CronJob
        metadata:
          name: job-%1$s
        spec:
          schedule: %2$s
          concurrencyPolicy: Forbid
          jobTemplate:
            spec:
              template:
                spec:
                  restartPolicy: Never
                  containers:
                    - name: main
                      image: task:%1$s
        """
        .formatted(number, schedule);
  }

  static String deployment(int number, int variables) {
    return """
        ---
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: service-%1$s
        spec:
          template:
            spec:
              containers:
                - name: main
                  image: service:%1$s
                  env:
        """
            .formatted(number)
        + repeat(
            variables,
            i -> "            - name: SETTING_" + i + "\n              value: v" + i + "\n");
  }

  static String springClass(String name, String members) {
    return """
        package shop;

        import org.springframework.scheduling.annotation.EnableScheduling;
        import org.springframework.scheduling.annotation.Scheduled;
        import org.springframework.stereotype.Component;

        @Component
        @EnableScheduling
        public class %s {
        %s}
        """
        .formatted(name, members);
  }

  static String scheduled(int number, String cron) {
    return "  @Scheduled(cron = " + cron + ")\n  public void job" + number + "() {}\n\n";
  }

  static String plainClass(String name, int methods) {
    return "package shop;\n\nimport java.util.List;\n\npublic class "
        + name
        + " {\n"
        + repeat(methods, Samples::method)
        + "}\n";
  }

  static String method(int number) {
    return """
          /** Adds up the lengths of the names that are long enough. */
          public int total%1$s(List<String> names) {
            int total = 0;
            for (String name : names) {
              if (name.length() > %1$s && !name.startsWith("draft")) {
                total += name.length();
              }
            }
            return total;
          }

        """
        .formatted(number);
  }
}

package dev.cronvet.benchmark;

import static dev.cronvet.benchmark.Samples.quoted;

import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A thousand jobs, from every five minutes to monthly, in four zones and on three platforms. */
final class MixedJobs {
  static final int COUNT = 1_000;
  static final ZonedDateTime FROM = ZonedDateTime.parse("2027-01-01T00:00:00Z");
  static final ZonedDateTime TO = FROM.plusYears(1);
  private static final List<String> ZONES =
      List.of("UTC", "Europe/Berlin", "America/New_York", "Asia/Tokyo");

  /** Five fields that mean the same to cron, Kubernetes and Spring. */
  record Job(String fields, String zone) {
    String forSpring() {
      return "0 " + fields;
    }
  }

  private MixedJobs() {}

  static List<Job> all() {
    Random random = new Random(1);
    List<Job> jobs = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      jobs.add(new Job(fields(random), ZONES.get(i % ZONES.size())));
    }
    return jobs;
  }

  static void write(Folder folder) throws IOException {
    StringBuilder crontab = new StringBuilder();
    StringBuilder manifests = new StringBuilder();
    StringBuilder methods = new StringBuilder();
    List<Job> jobs = all();
    for (int i = 0; i < jobs.size(); i++) {
      Job job = jobs.get(i);
      if (job.zone().equals("UTC")) {
        crontab.append(job.fields() + " root /opt/job" + i + "\n");
      } else if (i % 8 < 4) {
        manifests.append(Samples.cronJob(i, quoted(job.fields()) + "\n  timeZone: " + job.zone()));
      } else {
        methods.append(
            Samples.scheduled(i, quoted(job.forSpring()) + ", zone = " + quoted(job.zone())));
      }
    }
    folder.write("cron.d/jobs", crontab.toString());
    folder.write("k8s/jobs.yaml", manifests.toString());
    folder.write("src/main/java/shop/Jobs.java", Samples.springClass("Jobs", methods.toString()));
  }

  private static String fields(Random random) {
    int minute = random.nextInt(60);
    String time = minute + " " + random.nextInt(24);
    return switch (random.nextInt(20)) {
      case 0 -> "*/5 * * * *";
      case 1 -> "*/15 * * * *";
      case 2, 3 -> "*/30 8-18 * * MON-FRI";
      case 4, 5, 6, 7 -> minute + " * * * *";
      case 8, 9 -> minute + " */6 * * *";
      case 10, 11 -> time + " * * SUN";
      case 12, 13 -> time + " 1,15 * *";
      default -> time + " * * *";
    };
  }
}

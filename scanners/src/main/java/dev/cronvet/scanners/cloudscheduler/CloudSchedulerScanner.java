package dev.cronvet.scanners.cloudscheduler;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.terraform.Terraform;
import dev.cronvet.text.Source;
import java.util.List;

/** Finds {@code google_cloud_scheduler_job} resources. */
public final class CloudSchedulerScanner implements Scanner {
  static final String RESOURCE = "google_cloud_scheduler_job";
  static final Platform PLATFORM =
      Platform.of(
          "cloud-scheduler",
          "Google Cloud Scheduler",
          "Cloud Scheduler repeats a failed run only if the job's `retry_count` is above 0.");

  @Override
  public List<Platform> platforms() {
    return List.of(PLATFORM);
  }

  @Override
  public boolean claims(FilePath path) {
    return Terraform.isFile(path);
  }

  @Override
  public List<String> markers() {
    return List.of(RESOURCE);
  }

  @Override
  public Document scan(Source source, Project project) {
    return SchedulerJobs.read(source);
  }
}

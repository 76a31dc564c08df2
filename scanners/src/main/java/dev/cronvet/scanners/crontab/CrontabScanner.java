package dev.cronvet.scanners.crontab;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.util.List;

/** Files whose path speaks of cron. */
public final class CrontabScanner implements Scanner {
  static final Platform PLATFORM =
      Platform.of("crontab", "cron", "Cron does not make up runs missed while it was down.");

  @Override
  public List<Platform> platforms() {
    return List.of(PLATFORM);
  }

  @Override
  public boolean claims(FilePath path) {
    return TablePath.speaksOfCron(path);
  }

  @Override
  public List<String> markers() {
    return List.of();
  }

  @Override
  public Document scan(Source source, Project project) {
    // A file that is not claimed comes here only on the user's word.
    return Discovery.read(source, project, !claims(new FilePath(source.path())));
  }

  @Override
  public boolean recognises(Source source) {
    return Discovery.readsLikeTable(source);
  }
}

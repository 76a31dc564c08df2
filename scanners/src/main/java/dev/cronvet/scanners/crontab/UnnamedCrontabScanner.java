package dev.cronvet.scanners.crontab;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.util.List;

/** Crontabs under names that say nothing, such as {@code schedule} or {@code backup.erb}. */
public final class UnnamedCrontabScanner implements Scanner {
  @Override
  public List<Platform> platforms() {
    return List.of(CrontabScanner.PLATFORM);
  }

  @Override
  public boolean claims(FilePath path) {
    return !TablePath.isOtherKind(path.extension()) && !TablePath.speaksOfCron(path);
  }

  @Override
  public List<String> markers() {
    return List.of(
        " * * ", "\t*\t*", " * *\t", "*  *  ", "*   * ", "@hourly", "@daily", "@weekly", "@reboot");
  }

  @Override
  public Document scan(Source source, Project project) {
    return Discovery.opensLikeTable(source)
        ? Discovery.read(source, project, false)
        : Document.empty(source);
  }
}

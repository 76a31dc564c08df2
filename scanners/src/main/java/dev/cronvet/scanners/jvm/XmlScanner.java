package dev.cronvet.scanners.jvm;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.jvm.code.JvmPlatforms;
import dev.cronvet.text.Source;
import java.util.List;

/** Finds the schedules in Spring's bean files and Quartz's job files. */
public final class XmlScanner implements Scanner {
  @Override
  public List<Platform> platforms() {
    return List.of(JvmPlatforms.SPRING, JvmPlatforms.QUARTZ);
  }

  @Override
  public boolean claims(FilePath path) {
    return path.extension().equals("xml");
  }

  @Override
  public List<String> markers() {
    return List.of("scheduled-tasks", "crontrigger", "cron-expression");
  }

  @Override
  public boolean takesValuesFrom(FilePath path) {
    return CodeScanner.mayHoldProperties(path);
  }

  @Override
  public Document scan(Source source, Project project) {
    return XmlDocument.read(source, project);
  }
}

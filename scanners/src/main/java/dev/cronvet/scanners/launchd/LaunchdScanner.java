package dev.cronvet.scanners.launchd;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.model.Zone;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.template.TemplateNames;
import dev.cronvet.text.Source;
import java.util.List;

/** The property lists of launchd's agents and daemons. */
public final class LaunchdScanner implements Scanner {
  static final Platform PLATFORM =
      Platform.of(
          "launchd",
          "launchd",
          "launchd starts one run on waking for all that fell in sleep, and none for those missed"
              + " while the machine was off.");

  @Override
  public List<Platform> platforms() {
    return List.of(PLATFORM);
  }

  @Override
  public boolean claims(FilePath path) {
    return path.name().contains(".plist") && TemplateNames.intended(path).name().endsWith(".plist");
  }

  @Override
  public List<String> markers() {
    return List.of("startcalendar", "startinterval");
  }

  @Override
  public Document scan(Source source, Project project) {
    return new AgentReader(source, Zone.declared(project.deployment().hostZone())).read();
  }

  @Override
  public boolean recognises(Source source) {
    String text = source.text().stripLeading();
    return text.startsWith("<") && text.contains("<plist") && text.contains("<key>Start");
  }
}

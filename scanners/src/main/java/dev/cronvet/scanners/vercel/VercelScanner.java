package dev.cronvet.scanners.vercel;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.script.Script;
import dev.cronvet.scanners.template.TemplateNames;
import dev.cronvet.text.Source;
import java.util.List;

/** Finds {@code crons} and {@code schedules} in a Vercel project's configuration. */
public final class VercelScanner implements Scanner {
  static final Platform PLATFORM =
      Platform.of("vercel", "Vercel", "Vercel neither retries nor makes up for a missed run.")
          .withLateStarts(
              "On Vercel's Hobby plan a run starts at any time in its hour; on the others, within"
                  + " its minute.");

  @Override
  public List<Platform> platforms() {
    return List.of(PLATFORM);
  }

  @Override
  public boolean claims(FilePath path) {
    if (!path.name().startsWith("vercel")) {
      return false;
    }
    FilePath intended = TemplateNames.intended(path);
    return intended.extension().equals("json")
        || intended.extension().equals("toml")
        || List.of("vercel.ts", "vercel.mts", "vercel.js", "vercel.mjs", "vercel.cjs")
            .contains(path.name());
  }

  @Override
  public List<String> markers() {
    return List.of("cron", "schedule");
  }

  @Override
  public Document scan(Source source, Project project) {
    return Script.EXTENSIONS.contains(new FilePath(source.path()).extension())
        ? ScriptedConfig.read(source, project)
        : VercelConfig.read(source, project);
  }

  @Override
  public boolean recognises(Source source) {
    return source.path().endsWith(".json")
        && source.text().contains("\"crons\"")
        && source.text().contains("\"schedule\"");
  }
}

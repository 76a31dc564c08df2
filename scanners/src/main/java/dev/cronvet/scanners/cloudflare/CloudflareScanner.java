package dev.cronvet.scanners.cloudflare;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.template.TemplateNames;
import dev.cronvet.text.Source;
import java.util.List;

/** Finds Cron Triggers and workflows' schedules in Wrangler's configuration. */
public final class CloudflareScanner implements Scanner {
  static final Platform PLATFORM =
      Platform.of(
          "cloudflare",
          "Cloudflare Workers",
          "Cloudflare does not promise to make up a missed run.");

  @Override
  public List<Platform> platforms() {
    return List.of(PLATFORM);
  }

  @Override
  public boolean claims(FilePath path) {
    return isConfiguration(path);
  }

  static boolean isConfiguration(FilePath path) {
    return path.name().contains("wrangler")
        && List.of("toml", "json", "jsonc").contains(TemplateNames.intended(path).extension());
  }

  @Override
  public List<String> markers() {
    return List.of("cron", "schedule");
  }

  @Override
  public Document scan(Source source, Project project) {
    return WranglerConfig.read(source, project);
  }

  @Override
  public boolean recognises(Source source) {
    return List.of("toml", "json", "jsonc").contains(new FilePath(source.path()).extension())
        && source.text().contains("compatibility_date");
  }
}

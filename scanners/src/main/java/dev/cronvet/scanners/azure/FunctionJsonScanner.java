package dev.cronvet.scanners.azure;

import dev.cronvet.model.Document;
import dev.cronvet.model.Platform;
import dev.cronvet.scanners.Scanner;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.scanners.jvm.code.JvmPlatforms;
import dev.cronvet.text.Source;
import java.util.List;

/** Finds the timer trigger in a function's {@code function.json}. */
public final class FunctionJsonScanner implements Scanner {
  @Override
  public List<Platform> platforms() {
    return List.of(JvmPlatforms.AZURE_FUNCTIONS);
  }

  @Override
  public boolean claims(FilePath path) {
    return path.name().equals("function.json");
  }

  @Override
  public List<String> markers() {
    return List.of("timertrigger");
  }

  @Override
  public Document scan(Source source, Project project) {
    return FunctionJson.read(source);
  }
}

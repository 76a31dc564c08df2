package dev.cronvet.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the scripts under src/it share. Each folder there has a project named bad. */
public final class RealBuilds {
  private final Path folder;

  public RealBuilds(File folder) {
    this.folder = folder.toPath();
  }

  /** Puts the page's first XML block in the POMs, and makes a twin whose 30 February is mended. */
  public void prepare(File page) throws IOException, InterruptedException {
    Matcher snippet = Pattern.compile("(?s)```xml\n(.*?)```").matcher(read(page.toPath()));
    assertThat(snippet.find()).isTrue();
    Path bad = folder.resolve("bad");
    Path fixed = folder.resolve("fixed");
    try (Stream<Path> files = Files.walk(bad)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String text = read(file).replace("<!-- snippet -->", snippet.group(1));
        Files.writeString(file, text);
        Path twin = fixed.resolve(bad.relativize(file));
        Files.createDirectories(twin.getParent());
        Files.writeString(twin, text.replace("30 2 *", "28 2 *"));
      }
    }
    // Otherwise they would be ignored folders of cronvet's own repository.
    for (Path project : List.of(bad, fixed)) {
      assertThat(new ProcessBuilder("git", "init", "-q", project.toString()).start().waitFor())
          .isZero();
    }
  }

  /** The log of each run of Maven, in order. */
  public List<String> logs() throws IOException {
    return Stream.of(read(folder.resolve("build.log")).split("Maven home: ")).skip(1).toList();
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}

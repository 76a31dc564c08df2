package dev.cronvet.maven;

import dev.cronvet.text.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Finds the whole of a build, of which Maven knows only a part when started inside a module. */
final class BuildRoot {
  private BuildRoot() {}

  /** The folder of the topmost POM that has {@code start} as a module, at any depth. */
  static Path of(Path start) {
    Path root = start.toAbsolutePath().normalize();
    for (Path above = root.getParent(); above != null; above = above.getParent()) {
      if (hasModule(above, root)) {
        root = above;
      }
    }
    return root;
  }

  /** The root, and the modules that lie outside it. */
  static List<Path> cover(Path root, List<Path> modules) {
    List<Path> folders = new ArrayList<>(List.of(root));
    for (Path module : modules) {
      if (!module.normalize().startsWith(root)) {
        folders.add(module);
      }
    }
    return folders;
  }

  // A module need not name its aggregator as its parent, so only the aggregator can say.
  private static boolean hasModule(Path folder, Path module) {
    Path pom = folder.resolve("pom.xml");
    if (!Files.isRegularFile(pom)) {
      return false;
    }
    Model model = read(pom);
    List<String> names = new ArrayList<>(model.getModules());
    for (Profile profile : model.getProfiles()) {
      names.addAll(profile.getModules());
    }
    for (String name : names) {
      Path named = folder.resolve(name).normalize();
      if (module.equals(Files.isRegularFile(named) ? named.getParent() : named)) {
        return true;
      }
    }
    return false;
  }

  private static Model read(Path pom) {
    try (InputStream in = Files.newInputStream(pom)) {
      return new MavenXpp3Reader().read(in, /* strict= */ false);
    } catch (IOException e) {
      throw BadInput.file("read", pom, e);
    } catch (XmlPullParserException e) {
      throw new BadInput(
          "cannot find the root of the build: "
              + pom
              + " is malformed at line "
              + e.getLineNumber(),
          e);
    }
  }
}

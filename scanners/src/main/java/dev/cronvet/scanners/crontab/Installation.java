package dev.cronvet.scanners.crontab;

import dev.cronvet.facts.crontab.Flavour;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.files.Project;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Follows one file through the Dockerfiles and nearby scripts that copy, edit and load it. */
final class Installation {
  private static final int MOST_LOCATIONS = 16;

  private final List<String> locations = new ArrayList<>();
  private final Set<Flavour> flavours = EnumSet.noneOf(Flavour.class);
  private final List<Source> dockerfiles = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final String path;
  private boolean loadedAsPersonal;
  private boolean loadedBySupercronic;
  private boolean nearSupercronic;
  private boolean rewritten;
  private boolean shellReplaced;

  private Installation(String path) {
    this.path = path;
    names.add(new TablePath(path).name());
  }

  static Installation of(String path, Project project) {
    Installation installation = new Installation(path);
    Installers installers = Installers.of(project);
    Set<String> directories = new LinkedHashSet<>();
    for (Dockerfile dockerfile : installers.dockerfiles()) {
      String home = FilePath.parentOf(dockerfile.source().path());
      if (installation.follow(dockerfile)) {
        directories.add(home);
      }
      boolean beside = home.equals(FilePath.parentOf(path));
      installation.nearSupercronic |= beside && dockerfile.source().text().contains("supercronic");
    }
    String directory = path;
    do {
      directory = FilePath.parentOf(directory);
      directories.add(directory);
    } while (!directory.isEmpty());
    for (String nearby : directories) {
      installation.follow(installers.scriptsIn(nearby));
    }
    return installation;
  }

  /** Where the file {@code from} lies once it is copied to {@code to}, without a leading slash. */
  static String destination(String from, String to) {
    String target = FilePath.resolve("", to);
    String last = new FilePath(target).name();
    boolean directory =
        to.endsWith("/")
            || to.endsWith(".")
            || TablePath.isRunParts(last)
            || last.matches("cron\\.d|crontabs|etc");
    return directory ? FilePath.resolve(target, new TablePath(from).name()) : target;
  }

  private boolean follow(Dockerfile dockerfile) {
    boolean copied = false;
    for (Dockerfile.Copy copy : dockerfile.copies()) {
      Optional<String> destination = copy.destinationOf(path);
      if (destination.isPresent()) {
        copied = true;
        addLocation(destination.get());
        copy.flavour().ifPresent(flavours::add);
      }
    }
    if (copied) {
      dockerfiles.add(dockerfile.source());
      follow(dockerfile.steps());
    }
    return copied;
  }

  private void follow(Steps steps) {
    for (List<String> words : steps.commands()) {
      shellReplaced |=
          (words.contains("ln") && words.contains("/bin/sh")) || words.contains("dpkg-reconfigure");
      for (int i = 0; i < words.size(); i++) {
        String[] mount = words.get(i).split(":", 3);
        if (mount.length > 1 && mount[1].startsWith("/") && isThisFile(mount[0])) {
          move(mount[0], mount[1]);
        } else if (isThisFile(words.get(i)) && isArgument(words, i)) {
          followCommand(words, i);
        }
      }
    }
  }

  /**
   * The bare word {@code crontab} is the program, unless a program that takes files precedes it.
   */
  private static boolean isArgument(List<String> words, int index) {
    if (!words.get(index).equals("crontab")) {
      return index > 0;
    }
    for (String earlier : words.subList(0, index)) {
      if (earlier.matches(".*(crontab|supercronic)|cp|mv|install|sed|dos2unix|cat")) {
        return true;
      }
    }
    return false;
  }

  private void followCommand(List<String> words, int file) {
    int last = words.size() - 1;
    for (int i = 0; i <= last; i++) {
      String word = words.get(i);
      switch (i == file
          ? ""
          : word.substring(Math.max(word.lastIndexOf('/'), word.indexOf('=')) + 1)) {
        case "crontab" -> loadedAsPersonal |= word.matches("(.*bin/)?crontab") && !isCopy(words);
        case "supercronic" -> loadedBySupercronic |= i < file;
        case "sed", "dos2unix", "tr", "envsubst", "awk" -> rewritten = true;
        case "echo", "printf" -> rewritten |= words.get(file - 1).equals(">");
        default -> {}
      }
    }
    if (file < last && (isCopy(words) || words.get(last - 1).equals(">"))) {
      move(words.get(file), words.get(last));
    }
  }

  private static boolean isCopy(List<String> words) {
    return !Collections.disjoint(words, List.of("cp", "mv", "install", "ln", "COPY", "ADD"));
  }

  private void move(String from, String to) {
    if (to.startsWith("/")) {
      addLocation(destination(from, to));
    }
  }

  private void addLocation(String location) {
    if (locations.size() < MOST_LOCATIONS && !locations.contains(location)) {
      locations.add(location);
      names.add(new TablePath(location).name());
    }
  }

  /** Working directories are unknown, so two paths agree if one ends with the other. */
  private boolean isThisFile(String word) {
    if (!names.contains(word.substring(word.lastIndexOf('/') + 1))) {
      return false;
    }
    String relative = word.startsWith("$") ? word.substring(word.indexOf('/') + 1) : word;
    String named = "/" + FilePath.resolve("", relative);
    for (String location : locations) {
      if (("/" + location).endsWith(named) || (!isInCron(location) && endsWith(named, location))) {
        return true;
      }
    }
    return ("/" + path).endsWith(named) || endsWith(named, path);
  }

  private static boolean endsWith(String named, String relative) {
    return named.endsWith("/" + relative) && !isInCron(named.substring(1));
  }

  private static boolean isInCron(String location) {
    return kindAt(location) != Table.Kind.UNKNOWN;
  }

  private static Table.Kind kindAt(String location) {
    if (location.equals("etc/crontab") || FilePath.parentOf(location).equals("etc/cron.d")) {
      return Table.Kind.SYSTEM;
    }
    return new TablePath(location).kind() == Table.Kind.PERSONAL
        ? Table.Kind.PERSONAL
        : Table.Kind.UNKNOWN;
  }

  boolean reachesCron() {
    return !kinds().isEmpty();
  }

  /** Each way in which cron is given the file. Images often install one file in both. */
  Set<Table.Kind> kinds() {
    Set<Table.Kind> kinds = EnumSet.noneOf(Table.Kind.class);
    for (String location : locations) {
      kinds.add(kindAt(location));
    }
    if (loadedAsPersonal || loadedBySupercronic) {
      kinds.add(Table.Kind.PERSONAL);
    }
    kinds.remove(Table.Kind.UNKNOWN);
    return kinds;
  }

  /** The paths that it is copied to, without a leading slash. */
  List<String> locations() {
    return locations;
  }

  /** The crons of the images in which it reaches one. */
  List<Flavour> flavours() {
    if (loadedBySupercronic) {
      return List.of(Flavour.SUPERCRONIC);
    }
    boolean used = reachesCron();
    for (String location : locations) {
      used |= TablePath.isRunParts(new TablePath(location).folder());
    }
    return used ? List.copyOf(flavours) : List.of();
  }

  /** Whether supercronic is at hand, though nothing shows it being given the file. */
  boolean isNearSupercronic() {
    return nearSupercronic || flavours.contains(Flavour.SUPERCRONIC);
  }

  /** Whether it goes into an image with a scheduler whose grammar is not any cron's. */
  boolean isForOtherScheduler() {
    return !reachesCron() && (imageMentions("go-cron") || imageMentions("gocron"));
  }

  boolean isRewritten() {
    return rewritten;
  }

  /** Whether {@code /bin/sh} is pointed at another shell. */
  boolean replacesShell() {
    return shellReplaced;
  }

  /** Whether the Dockerfile of an image that holds the file has this text. */
  boolean imageMentions(String text) {
    for (Source dockerfile : dockerfiles) {
      if (dockerfile.text().contains(text)) {
        return true;
      }
    }
    return false;
  }
}

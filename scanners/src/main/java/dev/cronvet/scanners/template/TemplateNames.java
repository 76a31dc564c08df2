package dev.cronvet.scanners.template;

import dev.cronvet.scanners.files.FilePath;

/** What a file's name says of its being rendered or copied before use. */
public final class TemplateNames {
  private TemplateNames() {}

  public static boolean isTemplate(FilePath path) {
    return switch (path.extension()) {
      case "erb", "epp", "j2", "jinja", "jinja2", "in", "template" -> true;
      case "tpl", "tmpl", "ctmpl", "gotmpl", "tftpl" -> true;
      default -> false;
    };
  }

  /** Whether it is there to be copied and edited. */
  public static boolean isSample(FilePath path) {
    String name = rendered(path);
    return name.contains("example") || name.contains("sample") || name.endsWith(".dist");
  }

  /** Whether the name ends in a template's or a sample's suffix. */
  public static boolean hasSuffix(FilePath path) {
    return isTemplate(path) || hasSampleSuffix(path);
  }

  /** The name in lower case, without a template's suffix. */
  public static String rendered(FilePath path) {
    return isTemplate(path) ? stem(path) : path.name();
  }

  /** The name that it is used under: {@code a.timer} for {@code a.timer.j2.example}. */
  public static FilePath intended(FilePath path) {
    FilePath copied = hasSampleSuffix(path) ? new FilePath(stem(path)) : path;
    return isTemplate(copied) ? new FilePath(stem(copied)) : copied;
  }

  private static boolean hasSampleSuffix(FilePath path) {
    return switch (path.extension()) {
      case "example", "sample", "dist" -> true;
      default -> false;
    };
  }

  private static String stem(FilePath path) {
    return path.name().substring(0, path.name().lastIndexOf('.'));
  }
}

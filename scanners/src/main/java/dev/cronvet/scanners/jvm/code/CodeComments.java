package dev.cronvet.scanners.jvm.code;

import dev.cronvet.model.Comment;
import dev.cronvet.scanners.Comments;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the comments beside a schedule in code or in a configuration file. */
public final class CodeComments {
  private static final int LONGEST_BLOCK = 60;

  private CodeComments() {}

  /** Those above an annotation or its method, and the one that follows it on its line. */
  public static List<Comment> of(Annotation annotation) {
    List<Comment> found = around(annotation.place());
    Place method = annotation.on().place();
    if (method.line() != annotation.place().line()) {
      above(method).ifPresent(comment -> found.add(0, comment));
    }
    return found;
  }

  /** Those beside a value or call, in the syntax of the file that it is written in. */
  public static List<Comment> beside(Place value) {
    FilePath path = new FilePath(value.path());
    if (path.isYaml()) {
      return Comments.beside(value, "#");
    }
    return switch (path.extension()) {
      case "properties" -> Comments.above(value.source(), value.line(), "#").stream().toList();
      case "xml" -> blockAbove(value, "<!--", "-->").stream().toList();
      default -> around(value);
    };
  }

  private static List<Comment> around(Place place) {
    List<Comment> found = new ArrayList<>();
    above(place).ifPresent(found::add);
    Comments.trailing(place, "//").ifPresent(found::add);
    Comments.trailing(place, "/*")
        .ifPresent(block -> found.add(new Comment(words(block.text(), "*/"), block.place(), true)));
    return found;
  }

  private static Optional<Comment> above(Place place) {
    Optional<Comment> lines = Comments.above(place.source(), place.line(), "//");
    return lines.isPresent() ? lines : blockAbove(place, "/*", "*/");
  }

  /** The block comment that has the lines directly above {@code place} to itself. */
  private static Optional<Comment> blockAbove(Place place, String open, String close) {
    Source source = place.source();
    int last = place.line() - 1;
    if (last < 1 || !source.line(last).text().stripTrailing().endsWith(close)) {
      return Optional.empty();
    }
    for (int first = last; first >= 1 && last - first < LONGEST_BLOCK; first--) {
      String line = source.line(first).text().stripLeading();
      if (line.startsWith(open)) {
        Place block =
            new Place(source, source.line(first).span().through(source.line(last).span()));
        String text = block.text().strip().substring(open.length());
        boolean single = text.indexOf(close) == text.length() - close.length();
        return single
            ? Optional.of(new Comment(words(text, close), block, false))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** Without the stars that frame a block, and without tags, whose dates are no claims. */
  private static String words(String block, String close) {
    int end = block.indexOf(close);
    List<String> kept = new ArrayList<>();
    for (String raw : block.substring(0, end < 0 ? block.length() : end).split("\n", -1)) {
      String line = raw.strip();
      line = (line.startsWith("*") ? line.substring(1) : line).strip();
      if (!line.startsWith("@") || line.regionMatches(true, 1, "desc", 0, 4)) {
        kept.add(line);
      }
    }
    return String.join("\n", kept).strip();
  }
}

package dev.cronvet.syntax.data;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.text.Literal;
import dev.cronvet.text.Place;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tomlj.TomlArray;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import org.tomlj.TomlValue;

/** Reads TOML. A table or array stands from where it opens to the end of its last value. */
public final class Toml {
  private static final int LONGEST_KEY = 400;

  private final Source source;
  private final String text;
  private final Limits limits = new Limits();
  // The parser's columns count code points.
  private final int[] offsets;
  private final int[] lineStarts;

  private Toml(Source source) {
    this.source = source;
    this.text = source.text();
    this.offsets = new int[text.codePointCount(0, text.length()) + 1];
    this.lineStarts = new int[source.lineCount()];
    int line = 0;
    for (int point = 1; point < offsets.length; point++) {
      int character = text.codePointAt(offsets[point - 1]);
      offsets[point] = offsets[point - 1] + Character.charCount(character);
      if (character == '\n') {
        lineStarts[++line] = point;
      }
    }
  }

  public static Tree read(Source source) {
    if (source.hasBareReturns()) {
      return Tree.failed(BareReturns.failure(source, "TOML"));
    }
    try {
      Limits.checkSize(source.place(0, source.text().length()), Limits.TOML_SIZE);
      return new Toml(source).tree();
    } catch (Refusal refusal) {
      return Tree.failed(refusal.failure());
    }
  }

  private Tree tree() {
    TomlParseResult result =
        org.tomlj.Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(Limits.DEPTH));
    if (result.hasErrors()) {
      return Tree.failed(PasteFaults.orElse(explain(result.errors().get(0))));
    }
    return new Tree(List.of(table(result, 0, 0)), Optional.empty());
  }

  private Node node(TomlEntry entry, int depth) {
    TomlValue value = entry.value();
    // A table that only a longer header implies has no position of its own.
    TomlPosition position = value.position();
    int start = offsetOf(position == null ? entry.position() : position);
    Place opening = source.place(start, start);
    Limits.checkDepth(depth, opening);
    limits.count(opening);
    if (value.isTable()) {
      return table(value.getTable(), start, depth);
    }
    if (value.isArray()) {
      return array(value.getArray(), start, depth);
    }
    if (value.isString()) {
      Place written = source.place(start, Spelled.endOfString(text, start));
      return new Node.Scalar(written, value.getString(), Node.Style.QUOTED, "");
    }
    int end = start;
    while (end < text.length() && ",]}#\r\n".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    String bare = text.substring(start, end).strip();
    return new Node.Scalar(source.place(start, start + bare.length()), bare, Node.Style.BARE, "");
  }

  private Node table(TomlTable table, int start, int depth) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    int end = start;
    for (String name : table.keySet()) {
      TomlKeyValue entry = Objects.requireNonNull(table.entry(List.of(name)));
      Node value = node(entry, depth + 1);
      entries.put(name, new Node.Entry(key(name, offsetOf(entry.position())), value));
      end = Math.max(end, value.place().span().end());
    }
    return new Node.Mapping(source.place(start, end), entries);
  }

  private Node array(TomlArray array, int start, int depth) {
    List<Node> items = new ArrayList<>();
    int end = start + 1;
    for (int i = 0; i < array.size(); i++) {
      items.add(node(array.entry(i), depth + 1));
      end = Math.max(end, items.get(i).place().span().end());
    }
    return new Node.Sequence(source.place(start, end), List.copyOf(items));
  }

  /** The parser places every part of a dotted key or header where the whole of it starts. */
  private Literal key(String name, int start) {
    int at = text.substring(start, Math.min(text.length(), start + LONGEST_KEY)).indexOf(name);
    int from = start + Math.max(0, at);
    return Literal.of(name, source.place(from, at < 0 ? from : from + name.length()));
  }

  private int offsetOf(TomlPosition position) {
    int line = Math.min(position.line(), lineStarts.length);
    return offsets[Math.min(offsets.length - 1, lineStarts[line - 1] + position.column() - 1)];
  }

  /** The parser's own messages quote the file, so none is passed on. */
  private ParseFailure explain(TomlParseError error) {
    Place stop = Refusal.characterAt(source, offsetOf(error.position()));
    String complaint = String.valueOf(error.getMessage());
    if (complaint.contains("previously defined")) {
      return new ParseFailure(stop, "this key or table is defined twice", "keep one");
    }
    if (source.line(stop.line()).text().contains("\r")) {
      return new ParseFailure(
          stop, "a line ends in a bare carriage return", "save it with LF or CRLF");
    }
    if (complaint.startsWith("Nesting")) {
      return Limits.tooDeep(stop).failure();
    }
    return new ParseFailure(
        stop, "this is not valid TOML", "check the quotes, commas and brackets up to here");
  }
}

package dev.cronvet.scanners.crontab;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.facts.crontab.Table;
import dev.cronvet.files.FilePath;
import dev.cronvet.files.Project;
import dev.cronvet.model.Document;
import dev.cronvet.syntax.data.BareReturns;
import dev.cronvet.syntax.data.Limits;
import dev.cronvet.text.Source;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Decides whether a file is a crontab, from its path, its lines and whatever installs it. */
final class Discovery {
  private static final int OPENING_LINES = 200;
  private static final int OPENING_CHARACTERS = 1 << 16;

  private Discovery() {}

  /** {@code declared} says that the user called it a crontab. */
  static Document read(Source source, Project project, boolean declared) {
    TablePath path = new TablePath(source.path());
    if (TablePath.isRunParts(path.folder()) && !declared) {
      Host host = new Host(path, List.of(), Installation.of(source.path(), project), project);
      return new Document(source, List.of(), List.copyOf(host.dropIns()));
    }
    boolean expected = declared || path.kind() != Table.Kind.UNKNOWN;
    Optional<ParseFailure> oversized = Limits.oversized(source);
    if (oversized.isPresent()) {
      return expected || path.namesTable() || readsLikeTable(source)
          ? refused(oversized.get())
          : Document.empty(source);
    }
    List<Line> lines = Lines.of(source);
    Census census = Census.of(lines);
    if (census.entries + census.doubtful == 0 && !expected) {
      return Document.empty(source);
    }
    if (!declared && (source.text().indexOf(0) >= 0 || (census.strays > 0 && isScript(source)))) {
      return Document.empty(source);
    }
    Installation installation = Installation.of(source.path(), project);
    boolean certain = expected || installation.reachesCron();
    boolean named = path.namesTable() && (census.strays == 0 || census.hasSchedule);
    boolean hinted = TablePath.speaksOfCron(new FilePath(source.path()));
    boolean opensWell = opensLikeTable(source, 0) && !source.text().startsWith("#!");
    boolean likely =
        hinted
            ? census.isMostlyTable() || (opensWell && census.hasSchedule)
            : census.isMostlyTable()
                && census.runsPrograms
                && (opensWell || census.strays < census.entries + census.settings);
    if (!certain && !named && !likely) {
      return Document.empty(source);
    }
    if (source.hasBareReturns() && census.entries + census.doubtful > 0) {
      return refused(BareReturns.failure(source, "cron"));
    }
    boolean sample =
        !installation.reachesCron()
            && (path.isSample() || (!certain && !named && (!hinted || census.strays > 0)));
    Host host = new Host(path, lines, installation, project);
    return new TableReader(
            source, lines, host, sample ? TableReader.Form.SAMPLE : TableReader.Form.FILE)
        .read();
  }

  private static Document refused(ParseFailure failure) {
    Source source = failure.place().source();
    return new Document(source, List.of(), List.of(failure));
  }

  /** A file that is too large to read is judged by how it starts. */
  static boolean readsLikeTable(Source source) {
    Source judged =
        Limits.oversized(source).isPresent()
            ? Source.of(source.path(), source.text().substring(0, OPENING_CHARACTERS))
            : source;
    return opensLikeTable(judged, 0) && Census.of(Lines.of(judged)).isMostlyTable();
  }

  /** A cheap test that spares prose, code and data a full reading. It forgives so many lines. */
  static boolean opensLikeTable(Source source, int slips) {
    int strays = 0;
    for (int number = 1;
        number <= Math.min(OPENING_LINES, source.lineCount()) && strays <= slips;
        number++) {
      String text = source.line(number).text().strip();
      if (!text.isEmpty() && "#{<".indexOf(text.charAt(0)) < 0) {
        Line.Type type = Line.of(source.line(number), text, List.of()).type();
        if (type != Line.Type.SETTING && type != Line.Type.STRAY) {
          return true;
        }
        strays += type == Line.Type.STRAY ? 1 : 0;
      }
    }
    return false;
  }

  /** To cron a shebang is a comment, and no shell could run an entry that stands as a command. */
  private static boolean isScript(Source source) {
    boolean shell = source.text().startsWith("#!") || source.path().endsWith(".sh");
    return source.text().startsWith("<?php")
        || (shell && new PrintedText(source, "cron").bareEntries().isEmpty());
  }

  /**
   * How many lines there are of each sort.
   *
   * @param doubtful those that are entries only if the file is a crontab
   * @param hasSchedule whether some line resembles an entry
   * @param runsPrograms whether some entry's command is recognisably one
   */
  private record Census(
      int entries,
      int doubtful,
      int settings,
      int strays,
      boolean hasSchedule,
      boolean runsPrograms) {
    static Census of(List<Line> lines) {
      int entries = 0;
      int doubtful = 0;
      boolean runsPrograms = false;
      for (Line line : lines) {
        if (line.isWholeEntry()) {
          entries++;
          runsPrograms |= Accounts.showsCommand(line);
        } else if (line.resemblesEntry()
            || line.type() == Line.Type.ENTRY
            || line.type() == Line.Type.TEMPLATED) {
          doubtful++;
        }
      }
      List<Line.Type> types = lines.stream().map(Line::type).toList();
      return new Census(
          entries,
          doubtful,
          Collections.frequency(types, Line.Type.SETTING),
          Collections.frequency(types, Line.Type.STRAY),
          lines.stream().anyMatch(Line::resemblesEntry),
          runsPrograms);
    }

    boolean isMostlyTable() {
      return entries > 0 && (strays == 0 || (runsPrograms && strays <= entries));
    }
  }
}

package dev.cronvet.timeline;

import dev.cronvet.model.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The runs in a window, reduced in one pass to what a page can draw, however many there are. */
final class Chart {
  /** The time axis is cut into this many equal parts. */
  static final int COLUMNS = 1200;

  private static final int LISTED_RUNS = 12;
  private static final int SMALLEST_PILE = 3;
  private static final int MARKED_PILES = 8;

  /** One track's runs: their number, the columns that hold any, and the first few in full. */
  static final class Row {
    final BitSet columns = new BitSet();
    final List<Listed> listed = new ArrayList<>();
    long count;
  }

  record Listed(long run, List<Annotation> annotations) {}

  /** A minute in which several tracks start. */
  record Pile(long minute, int jobs, BitSet tracks) {}

  final List<Row> rows = new ArrayList<>();

  /** For each column, the most jobs that start in one minute. */
  final int[] load = new int[COLUMNS];

  private final long[] busiestMinute = new long[COLUMNS];
  private final List<Track> tracks;
  private final Window window;

  Chart(List<Track> tracks, Window window) {
    this.tracks = tracks;
    this.window = window;
    tracks.forEach(track -> rows.add(new Row()));
    int[] declarations = declarations(tracks);
    long[] lastStart = new long[tracks.size()];
    Arrays.fill(lastStart, -1);
    long minute = -1;
    int starts = 0;
    Merge merge = new Merge(tracks, window);
    for (long run = merge.next(); run != Runs.END; run = merge.next()) {
      int column = (int) ((run - window.from()) * COLUMNS / (window.to() - window.from()));
      Row row = rows.get(merge.track());
      row.columns.set(column);
      if (row.count++ < LISTED_RUNS) {
        row.listed.add(new Listed(run, merge.annotations()));
      }
      if (run / 60 != minute) {
        minute = run / 60;
        starts = 0;
      }
      if (lastStart[declarations[merge.track()]] != minute) {
        lastStart[declarations[merge.track()]] = minute;
        starts++;
      }
      if (starts > load[column]) {
        load[column] = starts;
        busiestMinute[column] = minute * 60;
      }
    }
  }

  /** The largest few, the largest first. None is under two thirds of its size. */
  List<Pile> piles() {
    List<Integer> columns = new ArrayList<>();
    int most = Arrays.stream(load).max().orElse(0);
    for (int column = 0; column < COLUMNS; column++) {
      if (load[column] >= Math.max(SMALLEST_PILE, (2 * most + 2) / 3)) {
        columns.add(column);
      }
    }
    columns.sort(Comparator.comparingInt(column -> -load[column]));
    List<Pile> piles = new ArrayList<>();
    for (int column : columns) {
      long minute = busiestMinute[column];
      if (piles.size() < MARKED_PILES && piles.stream().noneMatch(p -> p.minute() == minute)) {
        piles.add(new Pile(minute, load[column], startingIn(minute)));
      }
    }
    return piles;
  }

  private BitSet startingIn(long minute) {
    Window within = new Window(Math.max(minute, window.from()), Math.min(minute + 60, window.to()));
    BitSet starting = new BitSet();
    for (int i = 0; i < tracks.size(); i++) {
      starting.set(i, tracks.get(i).runs(within).next() != Runs.END);
    }
    return starting;
  }

  /** One number for all the environments of a job, since only one of them runs in any place. */
  private static int[] declarations(List<Track> tracks) {
    Map<String, Integer> first = new HashMap<>();
    int[] numbers = new int[tracks.size()];
    for (int i = 0; i < numbers.length; i++) {
      Job job = tracks.get(i).job();
      String key = job.declaredAt().shownLine() + ":" + job.declaredAt().span().start();
      first.putIfAbsent(key, i);
      numbers[i] = first.getOrDefault(key, i);
    }
    return numbers;
  }
}

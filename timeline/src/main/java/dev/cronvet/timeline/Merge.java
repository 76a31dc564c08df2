package dev.cronvet.timeline;

import java.util.Arrays;
import java.util.List;

/** The runs of many tracks in time order; those at one instant, in the order of the tracks. */
public final class Merge implements Runs {
  /** A heap entry is a run with its track's index in these low bits, so it sorts as a number. */
  private static final int TRACK_BITS = 25;

  private final Runs[] sources;
  private final long[] heap;
  private boolean started;

  public Merge(List<Track> tracks, Window window) {
    sources = new Runs[tracks.size()];
    // The spare entry gives every parent two children, and an empty heap a top.
    heap = new long[sources.length + 1];
    heap[sources.length] = END;
    for (int track = 0; track < sources.length; track++) {
      sources[track] = tracks.get(track).runs(window);
      heap[track] = nextEntry(track);
    }
    Arrays.sort(heap);
  }

  @Override
  public long next() {
    if (started && heap[0] != END) {
      replaceTop(nextEntry(track()));
    }
    started = true;
    return heap[0] == END ? END : heap[0] >> TRACK_BITS;
  }

  /** The index of the track whose run was last returned. */
  public int track() {
    return (int) (heap[0] & ((1 << TRACK_BITS) - 1));
  }

  @Override
  public List<Annotation> annotations() {
    return sources[track()].annotations();
  }

  private long nextEntry(int track) {
    long run = sources[track].next();
    return run == END ? END : run << TRACK_BITS | track;
  }

  private void replaceTop(long entry) {
    int parent = 0;
    for (int left = 1; left < sources.length; left = 2 * parent + 1) {
      // Which child is the smaller cannot be predicted, so it is chosen without a branch.
      int child = left + (int) ((heap[left + 1] - heap[left]) >>> 63);
      if (entry < heap[child]) {
        break;
      }
      heap[parent] = heap[child];
      parent = child;
    }
    heap[parent] = entry;
  }
}

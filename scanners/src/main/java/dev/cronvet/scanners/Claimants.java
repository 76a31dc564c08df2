package dev.cronvet.scanners;

import dev.cronvet.scanners.files.FileBytes;
import dev.cronvet.scanners.files.Markers;
import java.util.ArrayList;
import java.util.List;

/** The scanners that claim one kind of file name, searched for in a single pass over its bytes. */
final class Claimants {
  private final List<Scanner> scanners;
  private final Markers anyMarker;
  private final List<Markers> markers = new ArrayList<>();

  Claimants(List<Scanner> scanners) {
    this.scanners = scanners;
    List<String> words = new ArrayList<>();
    boolean always = false;
    for (Scanner scanner : scanners) {
      words.addAll(scanner.markers());
      always |= scanner.markers().isEmpty();
      markers.add(new Markers(scanner.markers()));
    }
    anyMarker = new Markers(always ? List.of() : words);
  }

  /** Those whose markers the file may hold. */
  List<Scanner> interestedIn(FileBytes bytes) {
    if (!bytes.mayHold(anyMarker)) {
      return List.of();
    }
    List<Scanner> interested = new ArrayList<>();
    for (int i = 0; i < scanners.size(); i++) {
      if (bytes.mayHold(markers.get(i))) {
        interested.add(scanners.get(i));
      }
    }
    return interested;
  }
}

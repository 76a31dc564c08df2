package dev.cronvet.cli;

import dev.cronvet.scanners.files.Disk;
import dev.cronvet.timeline.BusinessDays;
import dev.cronvet.timeline.Holidays;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that bring business days into an answer. */
final class HolidayOptions {
  @Option(
      names = "--holidays",
      paramLabel = "FILE.ics",
      description = "Mark the runs on weekends and on these days. May be repeated.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--roll",
      paramLabel = "WAY",
      description = "Move those runs to the previous or next business day, or skip them.")
  BusinessDays.Roll roll = BusinessDays.Roll.NONE;

  /** Null if business days were not asked about. */
  @Nullable BusinessDays read(Console console, ZoneId zone) {
    List<Holidays> calendars = new ArrayList<>();
    for (Path file : files) {
      calendars.add(Holidays.read(Disk.readOption(file, console.workingDirectory), zone));
    }
    boolean asked = !files.isEmpty() || roll != BusinessDays.Roll.NONE;
    return asked ? new BusinessDays(calendars, roll) : null;
  }
}

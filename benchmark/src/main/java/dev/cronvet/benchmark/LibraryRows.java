package dev.cronvet.benchmark;

import java.io.IOException;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Version;
import org.quartz.core.QuartzScheduler;
import org.springframework.core.SpringVersion;

/** Parsing and the next run, per call, beside Spring and Quartz. */
final class LibraryRows {
  private LibraryRows() {}

  /** Seconds per call. */
  private record PerCall(double ours, double library) {}

  static void measure(Bench bench, boolean quick) throws IOException {
    Report report = bench.report();
    report.used("JMH " + Version.getPlainVersion());
    report.used("Spring " + SpringVersion.getVersion());
    report.used(
        "Quartz "
            + String.join(
                ".",
                QuartzScheduler.getVersionMajor(),
                QuartzScheduler.getVersionMinor(),
                QuartzScheduler.getVersionIteration()));

    PerCall spring = compare("next", "spring", quick);
    PerCall quartz = compare("next", "quartz", quick);
    report.beside("Next run, Spring's vectors", spring.ours(), "Spring", spring.library(), null);
    report.beside("Next run, Quartz's vectors", quartz.ours(), "Quartz", quartz.library(), null);
    report.beside(
        "Next run, mean of both",
        (spring.ours() + quartz.ours()) / 2,
        "the faster library",
        Math.min(spring.library(), quartz.library()),
        Target.timesAsFast(5));

    spring = compare("parse", "spring", quick);
    quartz = compare("parse", "quartz", quick);
    report.beside(
        "Parse, Spring's vectors",
        spring.ours(),
        "Spring",
        spring.library(),
        Target.timesAsFast(2));
    report.beside("Parse, Quartz's vectors", quartz.ours(), "Quartz", quartz.library(), null);
  }

  private static PerCall compare(String method, String dialect, boolean quick) throws IOException {
    return new PerCall(
        seconds(method, dialect, "cronvet", quick), seconds(method, dialect, "library", quick));
  }

  private static double seconds(String method, String dialect, String reader, boolean quick)
      throws IOException {
    TimeValue iteration = TimeValue.milliseconds(quick ? 100 : 500);
    Options options =
        new OptionsBuilder()
            .include(LibraryCalls.class.getName() + "." + method)
            .param("dialect", dialect)
            .param("reader", reader)
            .mode(Mode.AverageTime)
            .forks(1)
            .warmupIterations(quick ? 1 : 6)
            .warmupTime(iteration)
            .measurementIterations(quick ? 1 : 5)
            .measurementTime(iteration)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    try {
      double pass =
          new Runner(options).runSingle().getPrimaryResult().getStatistics().getPercentile(50);
      return pass / Vector.of(dialect).size();
    } catch (RunnerException e) {
      throw new IOException(
          "JMH failed on " + method + ", " + dialect + ", " + reader + ": " + e, e);
    }
  }
}

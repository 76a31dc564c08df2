package dev.cronvet.errorprone;

import com.google.errorprone.BugCheckerRefactoringTestHelper;
import com.google.errorprone.CompilationTestHelper;
import org.junit.jupiter.api.Test;

final class CronvetTest {
  private static final String BURST =
      """
      class Jobs {
        @org.springframework.scheduling.annotation.Scheduled(cron = "* 15 9 * * *")
        void burst() {}
      }
      """;

  private final CompilationTestHelper compiler =
      CompilationTestHelper.newInstance(Cronvet.class, getClass());

  @Test
  void judgesSpringAnnotationsWithFoldedConstants() {
    compiler
        .addSourceLines(
            "Times.java",
            """
            class Times {
              static final int HOUR = 20 + 5;
            }
            """)
        .addSourceLines(
            "Jobs.java",
            """
            import org.springframework.scheduling.annotation.Scheduled;
            import org.springframework.scheduling.annotation.Schedules;

            class Jobs {
              // BUG: Diagnostic contains: error[invalid-expression]: hour
              @Scheduled(cron = "0 0 " + Times.HOUR + " * * *")
              void folded() {}

              @Schedules({
                @Scheduled(cron = "0 15 9 * * *", zone = "Asia/Seoul"),
                // BUG: Diagnostic contains: error[invalid-timezone]
                @Scheduled(cron = "0 15 8 * * *", zone = "KST")
              })
              void zones() {}

              // BUG: Diagnostic contains: warning[wildcard-burst]
              // help:
              @Scheduled(cron = "* 15 9 * * *")
              void burst() {}

              // BUG: Diagnostic contains: error[invalid-scheduled-method]
              @Scheduled(fixedRate = 60 * 1000)
              void parameter(int days) {}

              @Scheduled(cron = Scheduled.CRON_DISABLED)
              void off() {}

              @Scheduled(cron = "${report.cron:a property file may replace this}")
              void configured() {}

              @Scheduled(cron = "0 5 1 31 * *")
              void onlyANote() {}
            }
            """)
        .doTest();
  }

  @Test
  void tellsQuartzFromSpringByType() {
    compiler
        .addSourceLines(
            "Triggers.java",
            """
            import static org.quartz.CronScheduleBuilder.cronSchedule;

            import java.util.TimeZone;
            import org.springframework.scheduling.support.CronTrigger;

            class Triggers {
              void build(String unknown) {
                new CronTrigger("0 15 9 * * *");
                // BUG: Diagnostic contains: Quartz
                cronSchedule("0 15 9 * * *");
                cronSchedule(unknown);
                // BUG: Diagnostic contains: error[invalid-timezone]
                cronSchedule("0 15 9 * * ?").inTimeZone(TimeZone.getTimeZone("UTC+8"));
              }
            }
            """)
        .doTest();
  }

  @Test
  void honoursSuppressWarnings() {
    compiler
        .addSourceLines("Jobs.java", BURST.replace("void", "@SuppressWarnings(\"Cronvet\") void"))
        .expectNoDiagnostics()
        .doTest();
  }

  @Test
  void leavesOutIgnoredRules() {
    compiler
        .setArgs("-XepOpt:Cronvet:Ignore=wildcard-burst")
        .addSourceLines("Jobs.java", BURST)
        .expectNoDiagnostics()
        .doTest();
  }

  @Test
  void leavesTestSourcesAlone() {
    compiler.addSourceLines("shop/src/test/java/Jobs.java", BURST).expectNoDiagnostics().doTest();
  }

  @Test
  void suggestsTheRulesFix() {
    BugCheckerRefactoringTestHelper.newInstance(Cronvet.class, getClass())
        .addInputLines("Jobs.java", BURST)
        .addOutputLines("Jobs.java", BURST.replace("* 15", "0 15"))
        .doTest();
  }
}

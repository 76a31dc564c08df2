package dev.cronvet.scanners.eventbridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.scanners.Scanned;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class EventBridgeTest {
  @TempDir Path scratch;

  @Test
  void readsCloudFormationAndSam() throws IOException {
    String files =
        """
        === a.yaml
        Parameters:
          When: {Type: String, Default: "cron(1 1 * * ? *)"}
          Stored: {Type: "AWS::SSM::Parameter::Value<String>", Default: /when}
          Optional: {Type: String, Default: none}
        Resources:
          Default: {Type: "AWS::Events::Rule", Properties: {ScheduleExpression: !Ref When, State: DISABLED}}
          Stored: {Type: "AWS::Events::Rule", Properties: {ScheduleExpression: {Ref: Stored}}}
          Optional: {Type: "AWS::Events::Rule", Properties: {ScheduleExpression: !Ref Optional}}
          Built: {Type: "AWS::Events::Rule", Properties: {ScheduleExpression: !Sub "rate(${N} hours)"}}
          Pattern: {Type: "AWS::Events::Rule", Properties: {EventPattern: {}}}
          Work:
            Type: AWS::Serverless::Function
            Properties:
              Events:
                Old: {Type: Schedule, Properties: {Schedule: rate(1 hours), Enabled: false}}
                New:
                  Type: ScheduleV2
                  Properties: {ScheduleExpression: "at(2030-01-01T09:00:00)", ScheduleExpressionTimezone: Asia/Tokyo}
        === b.template
        {"Resources": {"Bare": {"Type": "AWS::Scheduler::Schedule", "Properties": {"ScheduleExpression": "1 1 * * ? *"}}}}
        """;
    assertThat(Scanned.ofText(scratch, files).rows())
        .containsExactly(
            "a.yaml:2 Default `cron(1 1 * * ? *)` UTC off",
            "a.yaml:7 Stored ? UTC",
            "a.yaml:8 Optional ? UTC",
            "a.yaml:9 Built ? UTC",
            "a.yaml:15 Work.Old refused `rate(1 hours)` UTC off",
            "a.yaml:18 Work.New `at(2030-01-01T09:00:00)` Asia/Tokyo",
            "b.template:1 Bare refused `1 1 * * ? *` UTC");
  }

  @Test
  void readsServerlessServicesOnAwsOnly() throws IOException {
    String files =
        """
        === aws/serverless.yml
        provider: {name: aws}
        functions:
          work:
            events:
              - schedule: rate(2 hours)
              - schedule: ${self:custom.when}
              - schedule:
                  method: scheduler
                  rate: ["cron(1 1 * * ? *)", "cron(2 2 * * ? *)"]
                  timezone: Asia/Tokyo
                  enabled: false
              - eventBridge: {schedule: rate(3 hours)}
        === other/serverless.yml
        provider: {name: scaleway}
        functions:
          work:
            events:
              - schedule: {rate: "1 * * * *"}
        """;
    assertThat(Scanned.ofText(scratch, files).rows())
        .containsExactly(
            "aws/serverless.yml:5 work `rate(2 hours)` UTC",
            "aws/serverless.yml:6 work ? UTC",
            "aws/serverless.yml:9 work `cron(1 1 * * ? *)` Asia/Tokyo off",
            "aws/serverless.yml:9 work `cron(2 2 * * ? *)` Asia/Tokyo off",
            "aws/serverless.yml:12 work `rate(3 hours)` UTC");
  }

  @Test
  void reportsABrokenTemplate() throws IOException {
    String file =
        "=== a.yaml\nResources:\n  R:\n    Type: AWS::Events::Rule\n   Properties: {ScheduleExpression: rate(1 day)}\n";
    assertThat(Scanned.ofText(scratch, file).facts(ParseFailure.class)).hasSize(1);
  }
}

package dev.cronvet.scanners.eventbridge;

import dev.cronvet.facts.ParseFailure;
import dev.cronvet.model.Document;
import dev.cronvet.model.Fact;
import dev.cronvet.model.Job;
import dev.cronvet.model.Trigger;
import dev.cronvet.model.Zone;
import dev.cronvet.scanners.files.FilePath;
import dev.cronvet.scanners.tree.Json;
import dev.cronvet.scanners.tree.Node;
import dev.cronvet.scanners.tree.Placeholders;
import dev.cronvet.scanners.tree.Tree;
import dev.cronvet.scanners.tree.Yaml;
import dev.cronvet.text.Source;
import java.util.ArrayList;
import java.util.List;

/** Reads a CloudFormation or SAM template, or a Serverless service, which may hold one. */
final class TemplateFile {
  private TemplateFile() {}

  static Document read(Source source) {
    String text = source.text();
    String masked = Placeholders.mask(text);
    String extension = new FilePath(source.path()).extension();
    boolean json =
        extension.equals("json")
            || (extension.equals("template") && text.stripLeading().startsWith("{"));
    Tree tree = json ? Json.read(source) : Yaml.read(source, masked);
    List<Job> jobs = new ArrayList<>();
    List<Fact> facts = new ArrayList<>();
    for (Node root : tree.documents()) {
      new CloudFormation(root, jobs, facts).read();
      new CloudFormation(root.get("resources"), jobs, facts).read();
      new Serverless(root, jobs, facts).read();
    }
    if (tree.failure().isPresent() && holdsExpression(text)) {
      ParseFailure failure = tree.failure().get();
      if (masked.equals(text) && isWhole(source)) {
        facts.add(failure);
      } else {
        Trigger unread =
            new Trigger.Unresolved(
                failure.place(),
                "the file is a template or a fragment, and does not parse by itself");
        jobs.add(
            Job.of(
                EventBridgeScanner.PLATFORM,
                new FilePath(source.path()).name(),
                unread,
                Zone.UNRESOLVED));
      }
    }
    return new Document(source, jobs, facts);
  }

  private static boolean holdsExpression(String text) {
    return text.contains("cron(") || text.contains("rate(") || text.contains("ScheduleExpression");
  }

  private static boolean isWhole(Source source) {
    String text = "\n" + source.text();
    return text.contains("\nResources:")
        || text.contains("\"Resources\"")
        || text.contains("\nprovider:");
  }
}

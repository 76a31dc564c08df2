package dev.cronvet.scanners.crontab;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** The commands of a script, a Dockerfile or a service's settings, each as its bare words. */
record Steps(List<List<String>> commands) {
  /** A command of more words lists packages or data. */
  private static final int LONGEST = 100;

  static Steps of(String text) {
    List<List<String>> commands = new ArrayList<>();
    for (String line : logicalLines(text)) {
      for (String command : line.split("&&|\\|\\||;", -1)) {
        List<String> words = words(command.replace(">", " > "));
        if (words.size() <= LONGEST) {
          commands.add(words);
        }
      }
    }
    return new Steps(commands);
  }

  /** Without comments, and joined where a backslash wraps them. */
  static List<String> logicalLines(String text) {
    List<String> lines = new ArrayList<>();
    StringBuilder joined = new StringBuilder();
    for (String raw : text.split("\n", -1)) {
      String line = raw.strip();
      if (line.endsWith("\\") && !line.startsWith("#")) {
        joined.append(line, 0, line.length() - 1).append(' ');
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        lines.add(joined.append(line).toString());
        joined.setLength(0);
      }
    }
    return lines;
  }

  static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer all = new StringTokenizer(text, " \t\"'[],()<|"); all.hasMoreTokens(); ) {
      words.add(all.nextToken());
    }
    return words;
  }
}

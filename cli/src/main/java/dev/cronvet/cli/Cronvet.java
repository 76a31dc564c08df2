package dev.cronvet.cli;

import dev.cronvet.engine.Faults;
import dev.cronvet.engine.Version;
import dev.cronvet.text.BadInput;
import dev.cronvet.text.Spelling;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Picks the command, and turns whatever goes wrong into one line and an exit code. */
final class Cronvet {
  static final List<String> COMMANDS =
      List.of("check", "jobs", "explain", "convert", "next", "list", "jump", "rules");

  private Cronvet() {}

  static int run(Console console, String... args) {
    int code = Exit.FINE;
    try {
      code = dispatch(console, args);
      console.out.flush();
      return code;
    } catch (BadInput | ParameterException e) {
      console.say(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      if (isClosedPipe(e)) {
        return code;
      }
      console.say("cannot write the output: " + BadInput.reason(e));
    } catch (OutOfMemoryError e) {
      console.say("the Java heap is too small; raise it with CRONVET_JAVA_OPTS=-Xmx2g");
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      console.say(Faults.describe(e));
    }
    return Exit.TROUBLE;
  }

  /** Whether the reader of standard output has left, as {@code head} does, which is no error. */
  static boolean isClosedPipe(IOException failure) {
    return String.valueOf(failure.getMessage()).contains("Broken pipe");
  }

  private static int dispatch(Console console, String[] args) throws IOException {
    String first = args.length == 0 ? "" : args[0];
    switch (first) {
      case "" ->
          throw new BadInput("name a command, as in `cronvet check`; `cronvet --help` lists them");
      case "--version", "-V" -> console.out.write("cronvet " + Version.get() + "\n");
      case "--help", "-h", "help" -> console.out.write(whole().getUsageMessage(Ansi.OFF));
      default -> {
        // Only the command that runs is modelled, since that reflection is much of start-up.
        CommandLine line = parser(first);
        line.parseArgs(Arrays.copyOfRange(args, 1, args.length));
        if (!line.isUsageHelpRequested()) {
          return line.<Subcommand>getCommand().run(console);
        }
        console.out.write(line.setCommandName("cronvet " + first).getUsageMessage(Ansi.OFF));
      }
    }
    return Exit.FINE;
  }

  /** The model of every command, for help and shell completion. */
  static CommandLine whole() {
    CommandSpec spec = CommandSpec.create().name("cronvet").mixinStandardHelpOptions(true);
    spec.usageMessage()
        .description(
            "Finds every schedule in a repository, reads it as its own scheduler does, and reports those that will not run as meant.")
        .footer(
            "",
            "Exit codes: 0 fine; 1 findings; 2 cronvet could not do its job; 3 `next` found fewer runs than asked.");
    CommandLine whole = new CommandLine(spec);
    for (String name : COMMANDS) {
      whole.addSubcommand(name, parser(name));
    }
    return whole;
  }

  private static CommandLine parser(String name) {
    // Without this, picocli would read `@daily` as the name of a file of arguments.
    CommandLine line = new CommandLine(command(name)).setExpandAtFiles(false);
    line.setCaseInsensitiveEnumValuesAllowed(true).setOverwrittenOptionsAllowed(true);
    line.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    return line;
  }

  private static Subcommand command(String name) {
    return switch (name) {
      case "check" -> new CheckCommand();
      case "jobs" -> new JobsCommand();
      case "explain" -> new ExplainCommand();
      case "convert" -> new ConvertCommand();
      case "next" -> new NextCommand();
      case "list" -> new ListCommand();
      case "jump" -> new JumpCommand();
      case "rules" -> new RulesCommand();
      default -> throw new BadInput(Spelling.unknown("command", name, COMMANDS));
    };
  }
}

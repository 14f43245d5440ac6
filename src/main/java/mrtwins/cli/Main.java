package mrtwins.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mrtwins.command.CountCommand;
import mrtwins.command.DedupCommand;
import mrtwins.command.Program;
import mrtwins.console.Console;
import mrtwins.local.LocalPlatform;
import org.apache.hadoop.util.VersionInfo;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. */
@Command(
    name = "mrtwins",
    description = "Word count and line de-duplication in both of Hadoop's MapReduce APIs.",
    synopsisSubcommandLabel = "[COMMAND]",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    footer = {
      "%nWith no command, it compares the APIs on the sample inputs.",
      "Each command has --help."
    })
public final class Main implements Callable<Integer> {
  private final Console console;

  private Main(Console console) {
    this.console = console;
  }

  public static void main(String[] args) {
    System.exit(run(Console.system(), args));
  }

  public static int run(Console console, String... args) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("count", () -> new CountCommand(console, LocalPlatform::open));
    commands.put("dedup", () -> new DedupCommand(console, LocalPlatform::open));
    commands.put("compare", () -> new CompareCommand(console, LocalPlatform::open));
    commands.put("trace", () -> new TraceCommand(console, LocalPlatform::open));
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(Set.of(args[0])); // Reading a command's annotations takes time.
    }
    CommandLine root = new CommandLine(new Main(console));
    commands.values().forEach(command -> root.addSubcommand(command.get()));
    return Program.run(root, console, args);
  }

  @Override
  public Integer call() throws IOException {
    File samples = new File(System.getProperty("mrtwins.inputs", "inputs"));
    List<String> args =
        new ArrayList<>(List.of("compare", "count", "--combiner", "none,combiner,in-mapper"));
    Stream.of("hello", "commas", "chinese")
        .forEach(name -> args.add(new File(samples, name).getPath()));
    int exitCode = run(console, args.toArray(String[]::new));
    if (exitCode == 0) {
      console.err.println(
          "\nNext, count words of your own: " + Program.NAME + " count FILE --top 10");
    }
    return exitCode;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "MapReduce Twins " + Main.class.getPackage().getImplementationVersion(),
        "Hadoop " + VersionInfo.getVersion() + ", Java " + Runtime.version()
      };
    }
  }
}

package mrtwins.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mrtwins.command.CountCommand;
import mrtwins.command.DedupCommand;
import mrtwins.command.Program;
import mrtwins.console.Console;
import mrtwins.run.Platform;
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
    Preload.start();
    System.exit(run(Console.system(), args));
  }

  public static int run(Console console, String... args) {
    return Program.run(commandLine(console, args), console, args);
  }

  /** With the command that the arguments name, or else with them all. */
  static CommandLine commandLine(Console console, String... args) {
    Map<String, Supplier<CommandLine>> commands = new LinkedHashMap<>();
    commands.put("count", () -> onAnyPlatform(console, CountCommand::new));
    commands.put("dedup", () -> onAnyPlatform(console, DedupCommand::new));
    commands.put("compare", () -> onAnyPlatform(console, CompareCommand::new));
    commands.put("trace", () -> onAnyPlatform(console, TraceCommand::new));
    commands.put("cluster", () -> new CommandLine(new ClusterCommand(console)));
    commands.put("fs", () -> new CommandLine(new FsCommand()));
    commands.put("generate", () -> new CommandLine(new GenerateCommand(console)));
    commands.put(
        "bench",
        () ->
            onAnyPlatform(console, BenchCommand::new)
                .addSubcommand(new MicroCommand(console))
                .addSubcommand(new PeersCommand(console)));
    commands.put("reference", () -> new CommandLine(new ReferenceCommand(console)));
    commands.put("check", () -> new CommandLine(new CheckCommand(console)));
    commands.put("migrate", () -> new CommandLine(new MigrateCommand(console)));
    commands.put("verify", () -> new CommandLine(new VerifyCommand(console)));
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(Set.of(args[0])); // Reading a command's annotations takes time.
    }
    CommandLine root = new CommandLine(new Main(console));
    commands.values().forEach(command -> root.addSubcommand(command.get()));
    return root;
  }

  private static CommandLine onAnyPlatform(
      Console console, BiFunction<Console, Platform.Factory, Object> command) {
    PlatformOptions platforms = new PlatformOptions(console);
    return new CommandLine(command.apply(console, platforms)).addMixin("platform", platforms);
  }

  static String samples(String name) {
    return new File(System.getProperty("mrtwins.inputs", "inputs"), name).getPath();
  }

  @Override
  public Integer call() {
    List<String> args =
        new ArrayList<>(
            List.of("compare", "count", "--local", "--combiner", "none,combiner,in-mapper"));
    Stream.of("hello", "commas", "chinese").map(Main::samples).forEach(args::add);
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

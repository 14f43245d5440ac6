package mrtwins.command;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import mrtwins.console.Console;
import mrtwins.launch.Platforms;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code hadoop jar}, which runs wherever Hadoop's own settings say. */
@Command(
    name = "mrtwins",
    mixinStandardHelpOptions = true,
    description = "Word count and line de-duplication in both of Hadoop's MapReduce APIs.",
    footer = {
      "%nOr as in the tutorials, with mrtwins.legacy or mrtwins.modern, WordCount or Dedup:",
      "  hadoop jar mapreduce-twins-job.jar mrtwins.legacy.WordCount IN OUT"
    })
public final class JobJarMain {
  private JobJarMain() {}

  public static void main(String[] args) throws Exception {
    // RunJar passes a class name on as an argument when the jar has a main class.
    Map<String, Supplier<Tool>> tools = new HashMap<>();
    tools.put("mrtwins.legacy.WordCount", mrtwins.legacy.WordCount::new);
    tools.put("mrtwins.legacy.Dedup", mrtwins.legacy.Dedup::new);
    tools.put("mrtwins.modern.WordCount", mrtwins.modern.WordCount::new);
    tools.put("mrtwins.modern.Dedup", mrtwins.modern.Dedup::new);
    Supplier<Tool> tool = args.length == 0 ? null : tools.get(args[0]);
    if (tool != null) {
      System.exit(
          ToolRunner.run(
              Platforms.siteSettings(null), tool.get(), Arrays.copyOfRange(args, 1, args.length)));
    }
    Console console = Console.system();
    CommandLine root =
        new CommandLine(new JobJarMain())
            .addSubcommand(new CountCommand(console, Platforms::fromClassPath))
            .addSubcommand(new DedupCommand(console, Platforms::fromClassPath));
    System.exit(Program.run(root, console, args));
  }
}

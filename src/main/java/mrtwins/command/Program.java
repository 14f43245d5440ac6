package mrtwins.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import mrtwins.console.Console;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.text.TokenizerName;
import org.apache.hadoop.fs.FSError;
import picocli.CommandLine;

/** A command line with this product's habits: short errors, its exit codes, its spellings. */
public final class Program {
  /** What the user typed to start it. */
  public static final String NAME = System.getProperty("mrtwins.command", "mrtwins");

  private Program() {}

  public static int run(CommandLine root, Console console, String... args) {
    StringWriter help = new StringWriter();
    Complaints complaints = new Complaints(console, Arrays.asList(args).contains("--verbose"));
    root.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setOut(new PrintWriter(help))
        .setErr(console.err)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .setParameterExceptionHandler(complaints)
        .setExecutionExceptionHandler(complaints);
    Choices.register(Api.class, root);
    Choices.register(JobKind.class, root);
    Choices.register(CombinerMode.class, root);
    Choices.register(TokenizerName.class, root);
    Choices.register(Format.class, root);
    try {
      int exitCode = root.execute(args);
      console.print(help.toString());
      console.out.flush();
      return exitCode;
    } catch (IOException | OutOfMemoryError | FSError e) {
      return complaints.failed(e);
    }
  }
}

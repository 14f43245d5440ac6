package mrtwins.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import mrtwins.console.Console;
import mrtwins.console.ReaderGone;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.run.Cleanup;
import mrtwins.run.Failures;
import mrtwins.text.TokenizerName;
import org.apache.hadoop.fs.FSError;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A command line with this product's habits: short errors, its exit codes, its spellings. */
public final class Program {
  /** What the user typed to start it. */
  public static final String NAME = System.getProperty("mrtwins.command", "mrtwins");

  private Program() {}

  public static int run(CommandLine root, Console console, String... args) {
    StringWriter help = new StringWriter();
    root.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setOut(new PrintWriter(help))
        .setErr(console.err)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .registerConverter(Api.class, text -> Choices.parse(Api.class, text))
        .registerConverter(JobKind.class, text -> Choices.parse(JobKind.class, text))
        .registerConverter(CombinerMode.class, text -> Choices.parse(CombinerMode.class, text))
        .registerConverter(TokenizerName.class, text -> Choices.parse(TokenizerName.class, text))
        .registerConverter(Format.class, text -> Choices.parse(Format.class, text))
        .setParameterExceptionHandler((error, unused) -> wrongUsage(error, console))
        .setExecutionExceptionHandler((error, command, parsed) -> failed(error, console, args));
    try {
      int exitCode = root.execute(args);
      console.print(help.toString());
      console.out.flush();
      return exitCode;
    } catch (IOException | OutOfMemoryError | FSError e) {
      return failed(e, console, args);
    }
  }

  private static int wrongUsage(ParameterException error, Console console) {
    String command =
        error.getCommandLine().getCommandSpec().qualifiedName().replaceFirst("^\\S+", "");
    console.note("mrtwins: " + error.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(error, console.err);
    console.note("Try '" + NAME + command + " --help'.");
    return 2;
  }

  private static int failed(Throwable error, Console console, String[] args) {
    if (error instanceof ReaderGone) {
      return 0;
    }
    if (Arrays.asList(args).contains("--verbose")) {
      error.printStackTrace(console.err);
    }
    if (!Cleanup.wasInterrupted()) {
      console.note("mrtwins: " + Failures.explain(error));
    }
    return Failures.exitCode(error);
  }
}

package mrtwins.command;

import mrtwins.console.Console;
import mrtwins.console.ReaderGone;
import mrtwins.run.Cleanup;
import mrtwins.run.Failures;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * Words an error and gives its exit code. Lambdas would keep picocli's interfaces, and all that
 * implement them, out of the class-data archive.
 */
final class Complaints
    implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
  private final Console console;
  private final boolean verbose;

  Complaints(Console console, boolean verbose) {
    this.console = console;
    this.verbose = verbose;
  }

  @Override
  public int handleParseException(ParameterException error, String[] args) {
    String command =
        error.getCommandLine().getCommandSpec().qualifiedName().replaceFirst("^\\S+", "");
    console.note("mrtwins: " + error.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(error, console.err);
    console.note("Try '" + Program.NAME + command + " --help'.");
    return 2;
  }

  @Override
  public int handleExecutionException(
      Exception error, CommandLine command, CommandLine.ParseResult parsed) {
    return failed(error);
  }

  int failed(Throwable error) {
    if (error instanceof ReaderGone) {
      return 0;
    }
    if (verbose) {
      error.printStackTrace(console.err);
    }
    if (!Cleanup.wasInterrupted()) {
      console.note("mrtwins: " + Failures.explain(error));
    }
    return Failures.exitCode(error);
  }
}

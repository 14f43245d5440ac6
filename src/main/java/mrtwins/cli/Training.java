package mrtwins.cli;

import java.io.IOException;
import mrtwins.console.Console;
import mrtwins.output.Workspace;

/** The runs whose classes the launchers put into the class-data archive. */
public final class Training {
  private Training() {}

  public static void main(String[] args) throws IOException {
    Preload.start();
    Console console = Console.system();
    String inputs = Main.samples("");
    int exitCode = Main.run(console, "count", "--local", inputs);
    try (Workspace workspace = Workspace.create()) {
      String output = workspace.newFile("out").getPath();
      exitCode |= Main.run(console, "dedup", "--local", "--api", "legacy", inputs, "-o", output);
    }
    System.exit(exitCode);
  }
}

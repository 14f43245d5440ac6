package mrtwins.cli;

import mrtwins.console.Console;
import picocli.CommandLine.Command;

@Command(name = "check", hidden = true)
final class CheckCommand {
  CheckCommand(Console console) {}
}

package mrtwins.cli;

import mrtwins.console.Console;
import picocli.CommandLine.Command;

@Command(name = "reference", hidden = true)
final class ReferenceCommand {
  ReferenceCommand(Console console) {}
}

package mrtwins.cli;

import mrtwins.console.Console;
import picocli.CommandLine.Command;

@Command(name = "verify", hidden = true)
final class VerifyCommand {
  VerifyCommand(Console console) {}
}

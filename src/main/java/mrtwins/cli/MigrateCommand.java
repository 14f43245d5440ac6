package mrtwins.cli;

import mrtwins.console.Console;
import picocli.CommandLine.Command;

@Command(name = "migrate", hidden = true)
final class MigrateCommand {
  MigrateCommand(Console console) {}
}

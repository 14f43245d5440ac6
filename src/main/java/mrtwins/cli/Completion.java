package mrtwins.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.console.Console;
import picocli.AutoComplete;

/** Writes the package's bash completion to a file. The build runs it. */
public final class Completion {
  /** An option's choices, which picocli spells as Java constants: IN_MAPPER for in-mapper. */
  private static final Pattern CHOICES = Pattern.compile("(?<=_args=\\()[A-Z_\" ]+(?=\\))");

  private Completion() {}

  public static void main(String[] args) throws IOException {
    Matcher choices =
        CHOICES.matcher(AutoComplete.bash("mrtwins", Main.commandLine(Console.system())));
    Path file = Path.of(args[0]).toAbsolutePath();
    Files.createDirectories(file.getParent());
    Files.writeString(
        file, choices.replaceAll(one -> one.group().toLowerCase(Locale.ROOT).replace('_', '-')));
  }
}

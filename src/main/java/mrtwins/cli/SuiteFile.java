package mrtwins.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.Stream;
import mrtwins.run.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Puts a suite's lines in place of {@code --suite FILE}: one option a line, # for comments. */
final class SuiteFile implements CommandLine.IParameterPreprocessor {
  @Override
  public boolean preprocess(
      Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
    String name = args.isEmpty() ? "" : args.pop();
    File file =
        new File(name).isFile()
            ? new File(name)
            : Installation.home().resolve("benchmarks/" + name + ".suite").toFile();
    try {
      List<String> words =
          Files.readAllLines(file.toPath()).stream()
              .map(line -> line.replace("\uFEFF", "").strip())
              .filter(line -> !line.isEmpty() && !line.startsWith("#"))
              .flatMap(
                  line -> line.startsWith("-") ? Stream.of(line.split("\\s+", 2)) : Stream.of(line))
              .toList();
      if (words.contains("--suite")) {
        throw new ParameterException(command.commandLine(), "A suite cannot name another suite.");
      }
      for (int i = words.size() - 1; i >= 0; i--) {
        args.push(words.get(i));
      }
      return true;
    } catch (IOException e) {
      throw new ParameterException(
          command.commandLine(), "--suite " + name + " is not a UTF-8 file that can be read.", e);
    }
  }
}

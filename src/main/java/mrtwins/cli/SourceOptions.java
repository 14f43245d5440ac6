package mrtwins.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import mrtwins.console.Console;
import mrtwins.source.ClassPath;
import mrtwins.source.Javac;
import mrtwins.source.SourceTree;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A user's sources, and what they need to compile. */
final class SourceOptions {
  @Parameters(paramLabel = "SRC", description = "A folder of Java sources, or one file.")
  private Path root = Path.of(".");

  @Option(
      names = {"--classpath", "-cp"},
      paramLabel = "CP",
      description =
          "The jars and classes that they need besides Hadoop; lib/* means all jars there.")
  private String classPath = "";

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "Their encoding. Other than UTF-8 in comments and strings alone needs no option.")
  private Charset charset = UTF_8;

  @Option(
      names = "--release",
      paramLabel = "N",
      description = "Their Java version. Default: this JDK's.")
  private @Nullable Integer release;

  @Option(names = "--verbose", description = "Show stack traces.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  SourceTree read() throws IOException {
    return SourceTree.read(root, charset);
  }

  Javac compiler(Console console) throws IOException {
    ClassPath parsed = ClassPath.parse(classPath);
    parsed
        .missing()
        .forEach(entry -> console.note("The class path entry " + entry + " does not exist."));
    return new Javac(parsed, release);
  }
}

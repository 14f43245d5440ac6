package mrtwins.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.run.ChildJvm;
import mrtwins.run.Failures;
import mrtwins.run.Installation;
import org.apache.hadoop.conf.Configuration;

/**
 * A JVM that runs one side of the demonstrations. There, Hadoop has none of this tool's repairs,
 * can be of another version, and keeps out of the user's current folder.
 */
final class DemoJvm implements Closeable {
  private static final String MAIN = "mrtwins.reference.demos.DemoRunner";
  private static final List<String> OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-Duser.language=en",
          "-Duser.country=US");

  private final Process process;
  private final BufferedReader results;
  private final Path errors;

  DemoJvm(
      Path folder,
      String hadoopClassPath,
      Configuration settings,
      boolean verbose,
      List<String> arguments)
      throws IOException {
    Files.createDirectories(folder);
    try (OutputStream out = Files.newOutputStream(folder.resolve("settings.xml"))) {
      settings.writeXml(out);
    }
    List<String> command = ChildJvm.plain();
    command.addAll(OPTIONS);
    Collections.addAll(
        command,
        "-Djava.io.tmpdir=" + folder,
        "-cp",
        classPath(hadoopClassPath),
        MAIN,
        String.valueOf(verbose));
    command.addAll(arguments);
    errors = Files.createFile(folder.resolve("errors"));
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(verbose ? Redirect.INHERIT : Redirect.to(errors.toFile()))
            .start();
    results = process.inputReader(UTF_8);
  }

  private static String classPath(String hadoop) {
    return Stream.concat(
            Stream.of(hadoop.split(File.pathSeparator)).map(File::new),
            Stream.of("mapreduce-twins-demos.jar", "mapreduce-twins-job.jar")
                .map(Installation::file))
        .map(File::getAbsolutePath)
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Hadoop's version, and after that each demonstration's observations. */
  String nextLine() throws IOException {
    String line = results.readLine();
    if (line == null) {
      int exitCode = process.onExit().join().exitValue();
      throw new Failures.Explained(
          "The demonstrations' JVM ended with code " + exitCode + ". " + lastError(), null);
    }
    return line;
  }

  private String lastError() throws IOException {
    String error =
        new String(Files.readAllBytes(errors), UTF_8)
            .lines()
            .filter(line -> line.matches(".*\\w(Error|Exception)\\b.*"))
            .reduce((earlier, later) -> later)
            .orElse("--verbose shows its log.");
    return error.contains("ClassNotFound") || error.contains("NoClassDefFound")
        ? "Its class path lacks "
            + error.replaceFirst(".*: ", "").replace('/', '.')
            + ". Does --hadoop-classpath have all of Hadoop's jars, as in 'DIR/*'?"
        : error;
  }

  /** It ends when its input does. */
  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
    results.close();
  }
}

package mrtwins.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import mrtwins.run.ChildJvm;
import mrtwins.run.Failures;
import mrtwins.run.Session;

/** Other programs that a benchmark starts. */
final class Programs {
  static final String JAVA = ChildJvm.plain().get(0);

  private Programs() {}

  /** Starts one, to be stopped with the session if need be. Its output goes to a log. */
  static Process start(ProcessBuilder program, File log, Session session) throws IOException {
    Process process = program.redirectErrorStream(true).redirectOutput(log).start();
    session.cleanup.add(
        () -> {
          if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            process.onExit().join();
          }
        });
    return process;
  }

  /** Runs one to its end, and fails with its last words. */
  static void run(String purpose, List<String> command, Session session) throws IOException {
    File log = session.workspace.newFile("log");
    Process process;
    try {
      process = start(new ProcessBuilder(command), log, session);
    } catch (IOException e) {
      throw new Failures.Explained(
          purpose + " needs " + command.get(0) + ". Install it, and put it on the PATH.", e);
    }
    if (process.onExit().join().exitValue() != 0) {
      throw new Failures.Explained(purpose + " failed: " + lastWords(log), null);
    }
  }

  static String lastWords(File log) throws IOException {
    List<String> lines =
        new String(Files.readAllBytes(log.toPath()), UTF_8)
            .lines()
            .filter(line -> line.matches("\\S.*\\w.*"))
            .toList();
    return lines.stream()
        .filter(line -> line.matches(".*(ERROR|Exception|Error).*"))
        .findFirst()
        .orElse(lines.isEmpty() ? "it printed nothing" : lines.get(lines.size() - 1));
  }
}

package mrtwins.compare;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import mrtwins.command.Api;
import mrtwins.console.Console;
import mrtwins.guard.ParentWatch;
import mrtwins.input.Refusal;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.Names;
import mrtwins.launch.Platforms;
import mrtwins.run.ChildJvm;
import mrtwins.run.Cleanup;
import mrtwins.run.Failures;
import mrtwins.run.JobWatcher;
import mrtwins.run.Platform;
import mrtwins.run.Session;
import org.apache.hadoop.conf.Configuration;

/** Runs a planned job in a new JVM, so that it gains nothing from code that another job warmed. */
public final class FreshJvm {
  private static final String PLAN = "plan";
  private static final String OUTCOME = "outcome";

  private FreshJvm() {}

  public static JobResult run(
      Session session, Api api, JobPlan plan, org.apache.hadoop.fs.Path output) throws IOException {
    Path folder = Files.createDirectory(session.workspace.newFile("jvm").toPath());
    try (var out =
        new DataOutputStream(
            new BufferedOutputStream(Files.newOutputStream(folder.resolve(PLAN))))) {
      plan.conf.write(out);
      out.writeUTF(api.name());
      out.writeUTF(output.toUri().toString());
      out.writeBoolean(session.settings.verbose);
    }
    Process child =
        new ProcessBuilder(command(folder))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    session.cleanup.add(() -> stop(child));
    int exitCode = child.onExit().join().exitValue();
    if (exitCode != 0) {
      throw new Failures.Explained(
          "The JVM of the " + Names.of(api) + " job ended with code " + exitCode + ".", null);
    }
    return readOutcome(folder.resolve(OUTCOME));
  }

  private static List<String> command(Path folder) {
    List<String> command = ChildJvm.likeThisOne();
    Collections.addAll(
        command,
        "-cp",
        System.getProperty("java.class.path"),
        FreshJvm.class.getName(),
        folder.toString());
    return command;
  }

  private static void stop(Process child) throws IOException {
    child.getOutputStream().close();
    child.onExit().join();
  }

  private static JobResult readOutcome(Path file) throws IOException {
    try (var in = new ObjectInputStream(Files.newInputStream(file))) {
      Object outcome = in.readObject();
      if (outcome instanceof IOException failure) {
        throw failure;
      }
      return (JobResult) outcome;
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  /** The new JVM. */
  public static void main(String[] args) throws IOException {
    ParentWatch.start();
    Path folder = Path.of(args[0]);
    Object outcome;
    try {
      outcome = runPlan(folder);
    } catch (IOException | RuntimeException e) {
      // Without its causes, which need not be serializable.
      outcome =
          e instanceof Refusal
              ? new Refusal(Failures.explain(e))
              : new Failures.Explained(Failures.explain(e), null);
    }
    try (var out = new ObjectOutputStream(Files.newOutputStream(folder.resolve(OUTCOME)))) {
      out.writeObject(outcome);
    }
    System.exit(0);
  }

  private static JobResult runPlan(Path folder) throws IOException {
    try (var in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(folder.resolve(PLAN))))) {
      Configuration conf = new Configuration(false);
      conf.readFields(in);
      Api api = Api.valueOf(in.readUTF());
      var output = new org.apache.hadoop.fs.Path(URI.create(in.readUTF()));
      Platform platform = Platforms.reopen(conf, in.readBoolean());
      try (Cleanup cleanup = new Cleanup(platform::halt)) {
        return new JobWatcher(platform, Console.system(), cleanup)
            .run(api.twin(), new JobPlan(conf), output);
      }
    }
  }
}

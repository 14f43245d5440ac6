package mrtwins.launch;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import mrtwins.console.Console;
import mrtwins.input.Decoding;
import mrtwins.input.Inputs;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobPlan;
import mrtwins.job.JobResult;
import mrtwins.job.JobSpec;
import mrtwins.job.Names;
import mrtwins.job.Twin;
import mrtwins.output.OutputFolder;
import mrtwins.run.Failures;
import mrtwins.run.Session;
import mrtwins.run.UserSettings;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;
import org.apache.hadoop.conf.Configuration;

/**
 * A job as the tutorials run it: {@code IN... OUT}, words by whitespace, a combiner, one reducer.
 */
public final class TutorialRun {
  private TutorialRun() {}

  public static int run(Twin twin, JobKind kind, Configuration conf, String[] args) {
    Console console = Console.system();
    if (args.length < 2) {
      console.note("Usage: hadoop jar JAR CLASS [-D KEY=VALUE]... INPUT... OUTPUT");
      return 2;
    }
    JobSpec spec =
        new JobSpec(
            kind,
            CombinerMode.COMBINER,
            TextRules.plain(TokenizerName.WHITESPACE),
            Decoding.STRICT_UTF_8,
            1);
    UserSettings settings = new UserSettings(Collections.emptyList(), true);
    try (Session session =
        new Session(
            console,
            (workspace, given, cleanup) -> Platforms.open(conf, workspace, given),
            settings)) {
      Inputs inputs = session.find(Arrays.asList(args).subList(0, args.length - 1));
      OutputFolder folder = session.claim(args[args.length - 1], false);
      JobPlan plan =
          session.plan(
              spec,
              inputs,
              Collections.emptyList(),
              UserSettings.isOnCommandLine(conf, "mapreduce.job.reduces")
                  ? null
                  : Integer.valueOf(1));
      JobResult result = session.run(twin, plan, folder.staging());
      folder.publish();
      result.counters.forEach((key, value) -> console.note(key + "=" + value));
      return 0;
    } catch (IOException e) {
      console.note("mrtwins: " + Failures.explain(e));
      if (Failures.explain(e).contains(" --")) {
        console.note(
            "This form takes no such options. For them, use: hadoop jar JAR "
                + Names.of(kind)
                + " INPUT -o OUTPUT");
      }
      return Failures.exitCode(e);
    }
  }
}

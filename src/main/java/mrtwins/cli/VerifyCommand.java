package mrtwins.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.command.HadoopOptions;
import mrtwins.console.Console;
import mrtwins.input.Refusal;
import mrtwins.verify.Report;
import mrtwins.verify.Request;
import mrtwins.verify.Verification;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description =
        "Runs your job before and after a port, and compares outputs, counters, settings and what a failed task does.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  mrtwins verify --before src --after ported --main demo.Count -- in {out}",
      "  mrtwins verify --before old.jar --after new.jar --main Fixed --output result"
    })
final class VerifyCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--before",
      required = true,
      paramLabel = "CP",
      description = "The old job: a class path of jars, and folders of classes or sources.")
  private String before = "";

  @Option(
      names = "--after",
      required = true,
      paramLabel = "CP",
      description = "The ported job, likewise.")
  private String after = "";

  @Option(
      names = "--main",
      required = true,
      paramLabel = "CLASS",
      description = "The driver's class.")
  private String main = "";

  @Option(
      names = "--after-main",
      paramLabel = "CLASS",
      description = "The ported driver's class, if it has another name.")
  private @Nullable String afterMain;

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description =
          "A fixed path that the job writes. It must not exist, and is removed again. May be repeated.")
  private List<String> outputs = new ArrayList<>();

  @Option(
      names = "--fail-jobs",
      paramLabel = "N",
      description =
          "Make tasks fail in up to N of the driver's jobs, at two runs each. Default: 4.")
  private int failingJobs = 4;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Stop a run that takes longer.")
  private @Nullable Integer timeout;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The sources' encoding, if strings in them are not UTF-8.")
  private Charset encoding = UTF_8;

  @Option(
      names = "--release",
      paramLabel = "N",
      description = "The Java version to compile sources for. Default: this JDK's.")
  private @Nullable Integer release;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Mixin private SiteOptions site = new SiteOptions();
  @Mixin private HadoopOptions hadoop = new HadoopOptions();

  @Parameters(
      paramLabel = "ARG",
      description = "After --, the driver's arguments. {out} stands for a fresh path.")
  private List<String> arguments = new ArrayList<>();

  VerifyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    checkOptions();
    Report report =
        Verification.run(
            new Request(
                new Request.Version("before", before, main),
                new Request.Version("after", after, afterMain == null ? main : afterMain),
                arguments,
                outputs,
                encoding,
                release,
                failingJobs,
                timeout == null ? null : Duration.ofSeconds(timeout),
                site.confDir(),
                hadoop.settings()),
            console);
    console.print(json ? report.json() : report.text());
    return report.verdict() == Report.Verdict.AGREE ? 0 : 1;
  }

  private void checkOptions() throws Refusal {
    if (outputs.isEmpty()
        && arguments.stream().noneMatch(argument -> argument.contains(Request.OUT))) {
      throw new Refusal(
          "Say where the job writes: put {out} among its arguments, or name its fixed path with --output.");
    }
    if (failingJobs < 0) {
      throw new Refusal("--fail-jobs must be 0 or more.");
    }
    if (timeout != null && timeout < 1) {
      throw new Refusal("--timeout must be 1 or more.");
    }
    if (release != null && (release < 8 || release > Runtime.version().feature())) {
      throw new Refusal("--release must be from 8 to " + Runtime.version().feature() + ".");
    }
  }
}

package mrtwins.cli;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.launch.Platforms;
import mrtwins.local.HadoopLog;
import mrtwins.local.QuickLocalFileSystem;
import mrtwins.run.Reachability;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.util.GenericOptionsParser;
import org.apache.hadoop.util.ToolRunner;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Hadoop's own file shell. */
@Command(
    name = "fs",
    description =
        "Hadoop's file shell: -ls, -put, -cat, -getmerge, -rm and the rest; -help lists them.",
    modelTransformer = FsCommand.PassThrough.class,
    footer = {"%nExample:", "  mrtwins fs -put book.txt", "  mrtwins fs -getmerge out counts.txt"})
final class FsCommand implements Callable<Integer> {
  private static final String REFUSED = "mrtwins.fs.refused";

  @Mixin private SiteOptions site = new SiteOptions();

  @Option(names = "--verbose", description = "Show Hadoop's log, and stack traces.")
  private boolean verbose;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Parameters(arity = "1..*", paramLabel = "ARG", description = "As for hadoop fs.")
  private List<String> args = new ArrayList<>();

  @Override
  public Integer call() throws Exception {
    HadoopLog.install(verbose);
    Configuration conf = Platforms.siteSettings(site.confDir());
    if (File.separatorChar != '/') {
      QuickLocalFileSystem.install(conf);
    }
    String[] shellArgs =
        new GenericOptionsParser(conf, args.toArray(String[]::new)).getRemainingArgs();
    if (Locations.isDefaultLocal(conf)) {
      conf.setClass("fs.nocluster.impl", NoCluster.class, FileSystem.class);
      FileSystem.setDefaultUri(conf, "nocluster:///");
    } else if (!args.get(0).matches("-help|-usage")) {
      Reachability.checkFileSystem(conf);
    }
    int exitCode = ToolRunner.run(conf, new FsShell(), shellArgs);
    return exitCode < 0 || conf.getBoolean(REFUSED, false) ? 2 : exitCode;
  }

  /** Stands where a cluster would, so that {@code -rm data} never means the local disk. */
  static final class NoCluster extends RawLocalFileSystem {
    @Override
    public void initialize(URI uri, Configuration conf) throws IOException {
      conf.setBoolean(REFUSED, true);
      throw new Refusal(
          "No cluster is configured. Add --conf-dir DIR or, for a local path, write file: before it.");
    }
  }

  /** The shell's own options are arguments to us. */
  static final class PassThrough implements CommandLine.IModelTransformer {
    @Override
    public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec spec) {
      spec.parser().unmatchedOptionsArePositionalParams(true);
      return spec;
    }
  }
}

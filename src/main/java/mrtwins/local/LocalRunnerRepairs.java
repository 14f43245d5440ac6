package mrtwins.local;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalDirAllocator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.util.DiskChecker.DiskErrorException;

/** What the local runner needs changed for the whole process, where no job setting reaches. */
final class LocalRunnerRepairs {
  static final String SCRATCH = "mrtwins.scratch";

  private LocalRunnerRepairs() {}

  static void install(Configuration conf) throws IOException {
    DefaultMetricsSystem.setInstance(new NoMetrics());
    // As a default resource, since the distributed cache makes a fresh Configuration to find it.
    Configuration.addDefaultResource("mrtwins/local/local-default.xml");
    // The first allocator's check serves all later ones. Hadoop's needs hadoop.dll on Windows.
    new LocalDirAllocator(MRConfig.LOCAL_DIR, LocalRunnerRepairs::makeFolder)
        .getAllLocalPathsToRead(".", conf);
  }

  /** The distributed cache links its files into user.dir, which is the user's own folder. */
  static Submission submitFromScratch(Twin twin, JobPlan plan, Path output) throws IOException {
    String own = System.setProperty("user.dir", plan.conf.get(SCRATCH));
    try {
      preemptCacheLinks(plan.conf);
      return LeanSubmission.submit(twin, plan, output);
    } finally {
      System.setProperty("user.dir", own);
    }
  }

  /** Making a link takes winutils, but none is made where the name is taken. */
  private static void preemptCacheLinks(Configuration conf) throws IOException {
    for (String key : Arrays.asList("tmpfiles", "tmpjars")) {
      for (String file : conf.getStringCollection(key)) {
        String name = new Path(URI.create(file)).getName();
        Files.write(Paths.get(conf.get(SCRATCH), name), new byte[0]);
      }
    }
  }

  private static void makeFolder(File folder) throws DiskErrorException {
    if (!QuickLocalFileSystem.makeFolder(folder)) {
      throw new DiskErrorException("Cannot create " + folder);
    }
  }
}

package mrtwins.local;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import mrtwins.input.Locations;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalDirAllocator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.util.DiskChecker.DiskErrorException;

/** What the local runner needs changed for the whole process, where no job setting reaches. */
final class LocalRunnerRepairs {
  static final String SCRATCH = "mrtwins.scratch";

  private LocalRunnerRepairs() {}

  static void install(Configuration conf) throws IOException {
    DefaultMetricsSystem.setInstance(new NoMetrics());
    addDefaults();
    // The first allocator's check serves all later ones. Hadoop's needs hadoop.dll on Windows.
    new LocalDirAllocator(MRConfig.LOCAL_DIR, LocalRunnerRepairs::makeFolder)
        .getAllLocalPathsToRead(".", conf);
  }

  /** As a default resource, since the distributed cache makes a fresh Configuration to find it. */
  static void addDefaults() {
    Configuration.addDefaultResource("mrtwins/local/local-default.xml");
  }

  /** The distributed cache links its files into user.dir, which is the user's own folder. */
  static Submission submitFromScratch(Twin twin, JobPlan plan, Path output) throws IOException {
    String own = System.setProperty("user.dir", plan.conf.get(SCRATCH));
    try {
      preemptCacheLinks(plan.conf);
      // Tasks have this process's classes, but Hadoop would copy their jar all the same.
      plan.conf.set(MRJobConfig.JAR, Locations.of(emptyFile(plan.conf, "job.jar")).toString());
      return LeanSubmission.submit(twin, plan, output);
    } finally {
      System.setProperty("user.dir", own);
    }
  }

  /** Making a link takes winutils, but none is made where the name is taken. */
  private static void preemptCacheLinks(Configuration conf) throws IOException {
    for (String key : Arrays.asList("tmpfiles", "tmpjars")) {
      for (String file : conf.getStringCollection(key)) {
        emptyFile(conf, new Path(URI.create(file)).getName());
      }
    }
  }

  private static File emptyFile(Configuration conf, String name) throws IOException {
    return Files.write(Paths.get(conf.get(SCRATCH), name), new byte[0]).toFile();
  }

  private static void makeFolder(File folder) throws DiskErrorException {
    if (!QuickLocalFileSystem.makeFolder(folder)) {
      throw new DiskErrorException("Cannot create " + folder);
    }
  }
}

package mrtwins.job;

import mrtwins.shuffle.Partitions;
import org.apache.hadoop.conf.Configuration;

/** All that a twin needs to submit a job. It lies wholly in the configuration. */
public final class JobPlan {
  public final Configuration conf;
  public final JobSpec spec;
  public final Partitions partitions;

  public JobPlan(Configuration conf) {
    this.conf = conf;
    this.spec = JobSpec.load(conf);
    this.partitions = Partitions.load(conf);
  }

  public String name() {
    return "mrtwins " + Names.of(spec.kind);
  }

  public int maps() {
    return conf.getInt("mapreduce.job.maps", 1);
  }

  /** For a result that is read back, whatever separator or codec the user's settings name. */
  public void writePlainText() {
    separateByTabs();
    conf.setBoolean("mapreduce.output.fileoutputformat.compress", false);
  }

  public void separateByTabs() {
    conf.set(ReduceTally.SEPARATOR, "\t");
  }
}

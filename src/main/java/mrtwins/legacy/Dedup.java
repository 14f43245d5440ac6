package mrtwins.legacy;

import mrtwins.job.JobKind;
import mrtwins.launch.TutorialRun;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;

/** Line de-duplication for {@code hadoop jar JAR mrtwins.legacy.Dedup IN OUT}. */
public class Dedup extends Configured implements Tool {
  @Override
  public int run(String[] args) {
    return TutorialRun.run(new Driver(), JobKind.DEDUP, getConf(), args);
  }
}

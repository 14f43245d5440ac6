package mrtwins.legacy;

import mrtwins.job.JobKind;
import mrtwins.launch.TutorialRun;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;

/** Word count for {@code hadoop jar JAR mrtwins.legacy.WordCount IN OUT}. */
public class WordCount extends Configured implements Tool {
  @Override
  public int run(String[] args) {
    return TutorialRun.run(new Driver(), JobKind.COUNT, getConf(), args);
  }
}

package mrtwins.reference.demos.shared;

import org.apache.hadoop.conf.Configuration;

/** Makes a reducer merge in memory, as it does by itself in any large job. */
public final class TinyShuffle {
  private TinyShuffle() {}

  public static void configure(Configuration conf) {
    conf.setInt("mapreduce.reduce.memory.totalbytes", 200);
    conf.setDouble("mapreduce.reduce.shuffle.memory.limit.percent", 0.2);
    conf.setDouble("mapreduce.reduce.shuffle.merge.percent", 0.25);
  }
}

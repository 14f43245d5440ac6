package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;

final class ApiFlagsStick extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    note("mapred.mapper.new-api=" + job.get("mapred.mapper.new-api"));

    // A second job, in the modern API, from the settings that the first was made of.
    org.apache.hadoop.mapreduce.Job next = org.apache.hadoop.mapreduce.Job.getInstance(job);
    next.setMapperClass(org.apache.hadoop.mapreduce.Mapper.class);
    fs.delete(out, true);
    note("second job succeeds: " + next.waitForCompletion(true));
  }
}

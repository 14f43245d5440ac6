package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

final class ApiFlagsStick extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    run();
    note("mapred.mapper.new-api=" + conf.get("mapred.mapper.new-api"));

    // A second job, in the modern API, from the settings that the first was made of.
    Job next = wire(Job.getInstance(conf));
    next.setMapperClass(Mapper.class);
    fs.delete(out, true);
    note("second job succeeds: " + next.waitForCompletion(true));
  }
}

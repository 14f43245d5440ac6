package mrtwins.modern;

import java.io.IOException;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.observe.Step;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Variations on {@link Driver}'s job, for {@code trace}. */
public final class TraceDriver {
  private TraceDriver() {}

  /** The same job, with an observer around each of its parts. */
  public static Submission observed(JobPlan plan, Path output) throws IOException {
    Job job = Driver.wire(plan, output);
    Configuration conf = job.getConfiguration();
    // A combiner that changes nothing stands where the sorted pairs can be seen.
    conf.set(ObservedMapper.INNER, conf.get(Job.MAP_CLASS_ATTR));
    conf.set(
        ObservedReducer.INNER_COMBINER, conf.get(Job.COMBINE_CLASS_ATTR, Reducer.class.getName()));
    conf.set(ObservedReducer.INNER, conf.get(Job.REDUCE_CLASS_ATTR));
    job.setMapperClass(ObservedMapper.class);
    job.setCombinerClass(ObservedReducer.AsCombiner.class);
    job.setReducerClass(ObservedReducer.class);
    return SubmittedJob.submit(job);
  }

  /** The job cut short: its output is the records as they are after a step. */
  public static Submission until(Step step, JobPlan plan, Path output) throws IOException {
    Job job = Driver.wire(plan, output);
    if (step == Step.INPUT) {
      job.setMapperClass(Mapper.class);
    }
    if (step.isBefore(Step.PARTITION)) {
      job.setNumReduceTasks(0);
    } else if (step.isBefore(Step.GROUP)) {
      job.setReducerClass(Reducer.class);
    } else if (step == Step.GROUP) {
      job.setReducerClass(ListingReducer.class);
    }
    return SubmittedJob.submit(job);
  }
}

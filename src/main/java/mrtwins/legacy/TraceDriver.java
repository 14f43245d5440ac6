package mrtwins.legacy;

import java.io.IOException;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.observe.Step;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapred.lib.IdentityReducer;

/** Variations on {@link Driver}'s job, for {@code trace}. */
public final class TraceDriver {
  private TraceDriver() {}

  /** The same job, with an observer around each of its parts. */
  public static Submission observed(JobPlan plan, Path output) throws IOException {
    JobConf job = Driver.wire(plan, output);
    // A combiner that changes nothing stands where the sorted pairs can be seen.
    Class<?> combiner =
        job.getCombinerClass() == null ? IdentityReducer.class : job.getCombinerClass();
    job.set(ObservedMapper.INNER, job.getMapperClass().getName());
    job.set(ObservedReducer.INNER_COMBINER, combiner.getName());
    job.set(ObservedReducer.INNER, job.getReducerClass().getName());
    job.setMapperClass(ObservedMapper.class);
    job.setCombinerClass(ObservedReducer.AsCombiner.class);
    job.setReducerClass(ObservedReducer.class);
    return SubmittedJob.submit(job);
  }

  /** The job cut short: its output is the records as they are after a step. */
  public static Submission until(Step step, JobPlan plan, Path output) throws IOException {
    JobConf job = Driver.wire(plan, output);
    if (step == Step.INPUT) {
      job.setMapperClass(IdentityMapper.class);
    }
    if (step.isBefore(Step.PARTITION)) {
      job.setNumReduceTasks(0);
    } else if (step.isBefore(Step.GROUP)) {
      job.setReducerClass(IdentityReducer.class);
    } else if (step == Step.GROUP) {
      job.setReducerClass(ListingReducer.class);
    }
    return SubmittedJob.submit(job);
  }
}

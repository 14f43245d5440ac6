package mrtwins.legacy;

import java.io.IOException;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobPlan;
import mrtwins.job.Submission;
import mrtwins.job.Twin;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;

/** Wires a planned job and submits it. */
public final class Driver implements Twin {
  @Override
  public Submission submit(JobPlan plan, Path output) throws IOException {
    return SubmittedJob.submit(wire(plan, output));
  }

  static JobConf wire(JobPlan plan, Path output) {
    JobConf job = new JobConf(plan.conf);
    job.setJobName(plan.name());
    if (job.getJar() == null) {
      job.setJarByClass(Driver.class);
    }
    job.setInputFormat(PlannedInputFormat.class);
    FileOutputFormat.setOutputPath(job, output);
    job.setOutputKeyClass(Text.class);
    job.setNumReduceTasks(plan.partitions.count());
    if (plan.partitions.areRanges()) {
      job.setPartitionerClass(RangePartitioner.class);
    }

    boolean combine = plan.spec.combiner == CombinerMode.COMBINER;
    if (plan.spec.isTuned()) {
      wireTally(job);
    } else if (plan.spec.kind == JobKind.COUNT) {
      wireWordCount(job, combine);
    } else {
      wireDedup(job, combine);
    }
    return job;
  }

  private static void wireWordCount(JobConf job, boolean combine) {
    job.setMapperClass(WordCountMapper.class);
    if (combine) {
      job.setCombinerClass(WordCountCombiner.class);
    }
    job.setReducerClass(WordCountReducer.class);
    job.setOutputValueClass(LongWritable.class);
  }

  private static void wireDedup(JobConf job, boolean combine) {
    job.setMapperClass(DedupMapper.class);
    if (combine) {
      job.setCombinerClass(DedupCombiner.class);
    }
    job.setReducerClass(DedupReducer.class);
    job.setOutputValueClass(NullWritable.class);
  }

  private static void wireTally(JobConf job) {
    job.setMapperClass(TallyMapper.class);
    job.setMapOutputValueClass(BytesWritable.class);
    job.setReducerClass(TallyReducer.class);
    job.setOutputValueClass(NullWritable.class);
  }
}

package micro;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import mrtwins.launch.Platforms;
import mrtwins.output.Workspace;
import mrtwins.run.UserSettings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * What does one record cost on its way through each API? Each call is a real job whose mapper
 * writes so many records that the job's start is lost among them. The sort buffer, which both APIs
 * share, is replaced by one that only counts.
 */
@State(Scope.Benchmark)
public class RecordCost {
  private static final int RECORDS = 100_000_000;
  private static final Text WORD = new Text("word");
  private static final LongWritable ONE = new LongWritable(1);
  private static long collected;

  private Workspace workspace;
  private Configuration conf;

  @Setup
  public void prepare() throws IOException {
    workspace = Workspace.create();
    conf =
        Platforms.open(new JobConf(), workspace, new UserSettings(List.of(), false))
            .configuration();
    File input = workspace.newFile("input");
    Files.writeString(input.toPath(), "one line");
    conf.set("mapreduce.input.fileinputformat.inputdir", input.toString());
    conf.set("mapreduce.job.map.output.collector.class", Counting.class.getName());
    conf.setInt(Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, 2);
    conf.setInt(Job.IO_SORT_MB, 1);
    conf.setInt(Job.NUM_REDUCES, 2);
  }

  @TearDown
  public void removeFiles() throws IOException {
    workspace.close();
  }

  /** The baseline. */
  @Benchmark
  public void legacyOutputCollector(Work work) throws IOException {
    JobConf job = new JobConf(conf);
    job.setMapperClass(Legacy.class);
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(job, freshOutput());
    JobClient.runJob(job);
    work.words += takeCollected();
  }

  @Benchmark
  public void modernContext(Work work) throws Exception {
    Job job = Job.getInstance(conf);
    job.setMapperClass(Modern.class);
    org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.setOutputPath(job, freshOutput());
    job.waitForCompletion(true);
    work.words += takeCollected();
  }

  private Path freshOutput() {
    return new Path(workspace.newFile("output").toURI());
  }

  private static long takeCollected() {
    if (collected != RECORDS) {
      throw new IllegalStateException("The job lost records.");
    }
    collected = 0;
    return RECORDS;
  }

  /** Writes through OutputCollector. */
  public static class Legacy extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<Object, Object, Text, LongWritable> {
    @Override
    public void map(
        Object key, Object line, OutputCollector<Text, LongWritable> output, Reporter reporter)
        throws IOException {
      for (int i = 0; i < RECORDS; i++) {
        output.collect(WORD, ONE);
      }
    }
  }

  /** Writes through Context. */
  public static class Modern extends Mapper<Object, Object, Text, LongWritable> {
    @Override
    protected void map(Object key, Object line, Context context)
        throws IOException, InterruptedException {
      for (int i = 0; i < RECORDS; i++) {
        context.write(WORD, ONE);
      }
    }
  }

  /** Counts records, and leaves the rest of the job an empty buffer to handle. */
  public static class Counting implements MapOutputCollector<Object, Object> {
    private final MapOutputCollector<Object, Object> empty =
        new org.apache.hadoop.mapred.MapTask.MapOutputBuffer<>();
    private long partitionSum;

    @Override
    public void init(Context context) throws IOException, ClassNotFoundException {
      empty.init(context);
    }

    @Override
    public void collect(Object key, Object value, int partition) {
      collected++;
      partitionSum += partition; // Or the compiler could drop the partitioner's call.
    }

    @Override
    public void flush() throws IOException, InterruptedException, ClassNotFoundException {
      empty.flush();
    }

    @Override
    public void close() throws IOException, InterruptedException {
      empty.close();
    }
  }
}

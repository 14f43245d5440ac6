package mrtwins.reference.pairs.modern;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Keeps the lines of {@code second.txt} that {@code first.txt}, sent to every task, lacks. */
public class CachedLookup extends Configured implements Tool {
  public static class NewLineMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
    private final Set<String> known = new HashSet<>();

    @Override
    protected void setup(Context context) throws IOException {
      // A cached file is linked into the task's working folder, under its URI's fragment.
      known.addAll(Files.readAllLines(Paths.get("known-lines")));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (!known.contains(line.toString())) {
        context.write(line, NullWritable.get());
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "cached lookup");
    job.setJarByClass(CachedLookup.class);
    job.addCacheFile(URI.create(new Path(args[0], "first.txt").toUri() + "#known-lines"));
    job.setMapperClass(NewLineMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0], "second.txt"));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CachedLookup(), args));
  }
}

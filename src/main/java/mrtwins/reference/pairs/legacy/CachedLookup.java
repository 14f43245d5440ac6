package mrtwins.reference.pairs.legacy;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Keeps the lines of {@code second.txt} that {@code first.txt}, sent to every task, lacks. */
@SuppressWarnings("deprecation") // DistributedCache is what legacy code uses.
public class CachedLookup extends Configured implements Tool {
  public static class NewLineMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, NullWritable> {
    private final Set<String> known = new HashSet<>();

    @Override
    public void configure(JobConf conf) {
      try {
        Path cached = DistributedCache.getLocalCacheFiles(conf)[0];
        known.addAll(Files.readAllLines(new File(cached.toUri().getPath()).toPath()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<Text, NullWritable> output,
        Reporter reporter)
        throws IOException {
      if (!known.contains(line.toString())) {
        output.collect(line, NullWritable.get());
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), CachedLookup.class);
    conf.setJobName("cached lookup");
    DistributedCache.addCacheFile(new Path(args[0], "first.txt").toUri(), conf);
    conf.setMapperClass(NewLineMapper.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(conf, new Path(args[0], "second.txt"));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CachedLookup(), args));
  }
}

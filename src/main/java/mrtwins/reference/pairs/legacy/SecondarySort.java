package mrtwins.reference.pairs.legacy;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Lists each label's dates in calendar order, from lines such as {@code 2018-3-1 a}. */
public class SecondarySort extends Configured implements Tool {
  /** A label and a day. The shuffle sorts by both, but partitions and groups by the label alone. */
  public static class LabelDay implements WritableComparable<LabelDay> {
    private String label = "";
    private int day;

    void set(String label, String date) {
      String[] fields = date.split("-", 3);
      this.label = label;
      day =
          Integer.parseInt(fields[0]) * 10000
              + Integer.parseInt(fields[1]) * 100
              + Integer.parseInt(fields[2]);
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(label);
      out.writeInt(day);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      label = in.readUTF();
      day = in.readInt();
    }

    @Override
    public int compareTo(LabelDay other) {
      int byLabel = label.compareTo(other.label);
      return byLabel != 0 ? byLabel : Integer.compare(day, other.day);
    }

    @Override
    public String toString() {
      return label + " since " + day;
    }
  }

  public static class DateMapper extends MapReduceBase
      implements Mapper<LongWritable, Text, LabelDay, Text> {
    private final LabelDay key = new LabelDay();

    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<LabelDay, Text> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(" ", 2);
      key.set(fields[1], fields[0]);
      output.collect(key, new Text(fields[0]));
    }
  }

  public static class LabelPartitioner implements Partitioner<LabelDay, Text> {
    @Override
    public void configure(JobConf conf) {}

    @Override
    public int getPartition(LabelDay key, Text date, int partitions) {
      return Math.floorMod(key.label.hashCode(), partitions);
    }
  }

  public static class LabelComparator extends WritableComparator {
    public LabelComparator() {
      super(LabelDay.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((LabelDay) a).label.compareTo(((LabelDay) b).label);
    }
  }

  public static class DatesReducer extends MapReduceBase
      implements Reducer<LabelDay, Text, Text, Text> {
    @Override
    public void reduce(
        LabelDay key, Iterator<Text> dates, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      List<String> inOrder = new ArrayList<>();
      while (dates.hasNext()) {
        inOrder.add(dates.next().toString());
      }
      output.collect(new Text(key.toString()), new Text(String.join(",", inOrder)));
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    JobConf conf = new JobConf(getConf(), SecondarySort.class);
    conf.setJobName("secondary sort");
    conf.setMapperClass(DateMapper.class);
    conf.setPartitionerClass(LabelPartitioner.class);
    conf.setOutputValueGroupingComparator(LabelComparator.class);
    conf.setReducerClass(DatesReducer.class);
    conf.setNumReduceTasks(2);
    conf.setMapOutputKeyClass(LabelDay.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new SecondarySort(), args));
  }
}

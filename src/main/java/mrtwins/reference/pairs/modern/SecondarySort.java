package mrtwins.reference.pairs.modern;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Lists each label's dates in calendar order, from lines such as {@code 2018-3-1 a}. */
@SuppressWarnings("SameNameButDifferent") // Mappers and reducers each have a Context.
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

  public static class DateMapper extends Mapper<LongWritable, Text, LabelDay, Text> {
    private final LabelDay key = new LabelDay();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ", 2);
      key.set(fields[1], fields[0]);
      context.write(key, new Text(fields[0]));
    }
  }

  public static class LabelPartitioner extends Partitioner<LabelDay, Text> {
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

  public static class DatesReducer extends Reducer<LabelDay, Text, Text, Text> {
    @Override
    protected void reduce(LabelDay key, Iterable<Text> dates, Context context)
        throws IOException, InterruptedException {
      // Read before the loop: the key advances with the values.
      Text heading = new Text(key.toString());
      List<String> inOrder = new ArrayList<>();
      for (Text date : dates) {
        inOrder.add(date.toString());
      }
      context.write(heading, new Text(String.join(",", inOrder)));
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "secondary sort");
    job.setJarByClass(SecondarySort.class);
    job.setMapperClass(DateMapper.class);
    job.setPartitionerClass(LabelPartitioner.class);
    job.setGroupingComparatorClass(LabelComparator.class);
    job.setReducerClass(DatesReducer.class);
    job.setNumReduceTasks(2);
    job.setMapOutputKeyClass(LabelDay.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new SecondarySort(), args));
  }
}

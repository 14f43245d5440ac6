package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

final class SamplerFormat extends ModernDemo {
  @Override
  protected void show() throws Exception {
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            fs,
            conf,
            new Path(in, "numbers"),
            LongWritable.class,
            Text.class,
            SequenceFile.CompressionType.NONE)) {
      for (long key = 1000; key <= 4000; key += 1000) {
        writer.append(new LongWritable(key), new Text("text\n"));
      }
    }
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setMapOutputKeyClass(LongWritable.class);
    job.setNumReduceTasks(2);
    Path cuts = new Path(folder, "cuts");
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), cuts);
    InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<LongWritable, Text>(10));
    LongWritable cut = new LongWritable();
    try (SequenceFile.Reader reader = new SequenceFile.Reader(fs, cuts, conf)) {
      reader.next(cut);
    }
    note(cut.get() < 1000 ? "cuts at a byte offset, below every key" : "cuts at key " + cut);
  }
}

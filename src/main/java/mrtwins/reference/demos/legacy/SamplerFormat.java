package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.hadoop.mapred.lib.InputSampler;
import org.apache.hadoop.mapred.lib.TotalOrderPartitioner;

final class SamplerFormat extends LegacyDemo {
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
    job.setInputFormat(SequenceFileInputFormat.class);
    job.setMapOutputKeyClass(LongWritable.class);
    job.setNumReduceTasks(2);
    Path cuts = new Path(folder, "cuts");
    TotalOrderPartitioner.setPartitionFile(job, cuts);
    InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<LongWritable, Text>(10));
    LongWritable cut = new LongWritable();
    try (SequenceFile.Reader reader = new SequenceFile.Reader(fs, cuts, conf)) {
      reader.next(cut);
    }
    note(cut.get() < 1000 ? "cuts at a byte offset, below every key" : "cuts at key " + cut);
  }
}

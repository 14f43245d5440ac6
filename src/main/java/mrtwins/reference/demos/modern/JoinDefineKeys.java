package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.join.CompositeInputFormat;
import org.apache.hadoop.mapreduce.lib.join.InnerJoinRecordReader;

final class JoinDefineKeys extends ModernDemo {
  @Override
  protected void show() throws Exception {
    job.getConfiguration().set("mapred.join.define.both", InnerJoinRecordReader.class.getName());
    job.getConfiguration()
        .set(
            "mapreduce.join.expr",
            CompositeInputFormat.compose("both", KeyValueTextInputFormat.class, "left", "right"));
    new CompositeInputFormat<Text>().setFormat(job.getConfiguration());
    note("understands the join");
  }
}

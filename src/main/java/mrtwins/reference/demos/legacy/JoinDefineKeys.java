package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.join.CompositeInputFormat;
import org.apache.hadoop.mapred.join.InnerJoinRecordReader;

final class JoinDefineKeys extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    job.set("mapred.join.define.both", InnerJoinRecordReader.class.getName());
    job.set(
        "mapreduce.join.expr",
        CompositeInputFormat.compose("both", KeyValueTextInputFormat.class, "left", "right"));
    job.set("mapred.join.expr", job.get("mapreduce.join.expr"));
    new CompositeInputFormat<Text>().setFormat(job);
    note("understands the join");
  }
}

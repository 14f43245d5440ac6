package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.lib.TokenCountMapper;
import org.apache.hadoop.mapreduce.TaskCounter;

final class Tokenizer extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("Fig fig, fig\u00A0fig\n");
    job.setInputFormat(TextInputFormat.class);
    job.setMapperClass(TokenCountMapper.class);
    job.setNumReduceTasks(0);
    noteCounter(run().findCounter(TaskCounter.MAP_OUTPUT_RECORDS));
  }
}

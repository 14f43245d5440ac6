package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;

final class Tokenizer extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("Fig fig, fig\u00A0fig\n");
    job.setInputFormatClass(TextInputFormat.class);
    job.setMapperClass(TokenCounterMapper.class);
    job.setNumReduceTasks(0);
    noteCounter(run().findCounter(TaskCounter.MAP_OUTPUT_RECORDS));
  }
}

package mrtwins.reference.demos.legacy;

import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;

final class TokenCountType extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("fig fig\n");
    job.setInputFormat(TextInputFormat.class);
    job.setMapperClass(TokenCountMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputValueClass(LongWritable.class);
    run();
    noteOutput();
  }
}

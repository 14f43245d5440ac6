package mrtwins.reference.demos.modern;

import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

final class TokenCountType extends ModernDemo {
  @Override
  protected void show() throws Exception {
    input("fig fig\n");
    job.setInputFormatClass(TextInputFormat.class);
    job.setMapperClass(TokenCounterMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputValueClass(LongWritable.class);
    run();
    noteOutput();
  }
}

package mrtwins.reference.demos.modern;

import java.util.stream.Stream;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

final class GetReaders extends ModernDemo {
  @Override
  protected void show() throws Exception {
    note(
        "has getReaders: "
            + Stream.of(SequenceFileOutputFormat.class.getMethods())
                .anyMatch(method -> method.getName().equals("getReaders")));
  }
}

package mrtwins.reference.demos.legacy;

import java.util.stream.Stream;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;

final class GetReaders extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    note(
        "has getReaders: "
            + Stream.of(SequenceFileOutputFormat.class.getMethods())
                .anyMatch(method -> method.getName().equals("getReaders")));
    input("a\n");
    job.setOutputFormat(SequenceFileOutputFormat.class);
    run();
    SequenceFileOutputFormat.getReaders(job, out);
  }
}

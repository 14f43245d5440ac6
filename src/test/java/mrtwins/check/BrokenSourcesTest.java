package mrtwins.check;

import static org.assertj.core.api.Assertions.assertThat;

import mrtwins.source.Finding;
import org.junit.jupiter.api.Test;

class BrokenSourcesTest {
  @Test
  void namesTheRightImportForAModernJob() {
    Report report =
        Samples.check(
            """
        import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.mapred.FileInputFormat; //! mixed-api-keys
        import org.apache.hadoop.mapred.Mapper; //! mixed-api-keys
        import org.apache.hadoop.mapred.TextOutputFormat; //! mixed-api-keys
        import org.apache.hadoop.mapreduce.Job;
        import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
        class Sample {
          static class Words extends Mapper<Object, Object, Object, Object> {}
          void wire(Job job) throws Exception {
            FileInputFormat.addInputPath(job, new Path("in"));
            FileOutputFormat.setOutputPath(job, new Path("out"));
            job.setOutputFormatClass(TextOutputFormat.class);
          }
        }
        """);
    assertThat(report.findings)
        .map(Finding::message)
        .map(text -> text.replaceFirst(".*Import ", ""))
        .containsExactly(
            "org.apache.hadoop.mapreduce.lib.input.FileInputFormat.",
            "org.apache.hadoop.mapreduce.Mapper.",
            "org.apache.hadoop.mapreduce.lib.output.TextOutputFormat.");
  }

  @Test
  void namesTheRightImportForALegacyJobAndTheRemovedCalls() {
    Report report =
        Samples.check(
            """
        import org.apache.hadoop.fs.Path;
        import org.apache.hadoop.mapred.*;
        import org.apache.hadoop.mapreduce.lib.input.TextInputFormat; //! mixed-api-keys
        import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat; //! mixed-api-keys
        class Sample {
          static class Sum extends org.apache.hadoop.mapreduce.Reducer<Object, Object, Object, Object> {}
          void wire(JobConf conf) {
            conf.setInputFormat(TextInputFormat.class);
            FileOutputFormat.setOutputPath(conf, new Path("out"));
            conf.setReducerClass(Sum.class); //! mixed-api-keys
            conf.setInputPath(new Path("in")); //! removed-calls
            conf.setOutputPath(new Path("out")); //! removed-calls
          }
        }
        """);
    assertThat(report.findings.first().message())
        .endsWith("Import org.apache.hadoop.mapred.TextInputFormat.");
  }

  @Test
  void tellsOfWildcardsThatClash() {
    Samples.check(
        """
        import org.apache.hadoop.mapred.*;
        import org.apache.hadoop.mapreduce.lib.input.*;
        class Sample {
          Object format = new TextInputFormat(); //! mixed-api-keys
        }
        """);
  }

  @Test
  void reportsWhatItSeesAndNothingOfWhatItCannot() {
    Report report =
        Samples.check(
            """
        import com.example.absent.*;
        import com.example.absent.more.Row;
        import java.util.Iterator;
        import org.apache.hadoop.conf.Configuration;
        import org.apache.hadoop.io.Text;
        import org.apache.hadoop.mapreduce.*;
        class Sample {
          static class Rows extends Mapper<Text, Row, Text, Row> {
            int state;
            protected void map(Text key, Row row, Context context) { close(row); }
            void close(Row row) { state = 1; }
            protected void cleanup() { state = 2; } //! close-vs-cleanup
          }
          static class Sum extends Reducer<Text, Row, Text, Row> {
            protected void reduce(Text key, Iterator<Row> rows, Context context) {} //! reduce-not-overridden
          }
          static class Twice extends Reducer<Text, Row, Text, Row> {
            protected void reduce(Text key, Iterable<Row> rows, Context context) {
              for (Row row : rows) row.touch();
              for (Row row : rows) row.touch(); //! values-single-pass
            }
          }
          static class Hooked extends Mapper<Text, Text, Text, Text> implements Lifecycle {
            public void close() { toString(); }
          }
          void run(Configuration conf) throws Exception {
            Job job = Job.getInstance(conf, Names.JOB);
            job.setMapperClass(Rows.class);
            Jobs.complete(job);
            conf.set(Names.KEY, "1"); //! conf-copied
            job.waitForCompletion(true); //! failure-returns-false
          }
        }
        """);
    assertThat(ReportText.notes(report).get(0))
        .startsWith("Could not resolve com.example.absent. ");
  }
}

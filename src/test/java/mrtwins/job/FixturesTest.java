package mrtwins.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import mrtwins.support.Shell;
import mrtwins.support.Texts;
import org.apache.hadoop.examples.WordCount;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixturesTest extends EveryVariant {
  private static final Path INPUTS = Shell.PROJECT.resolve("inputs");

  @ParameterizedTest
  @CsvSource({"hello, count", "commas, count", "chinese, count", "dates, dedup"})
  void givesTheExpectedPartFile(String fixture, String job) throws IOException {
    Cli.run(job, variant, INPUTS.resolve(fixture), "-o", out).succeeded();

    assertThat(Disk.names(out)).containsExactly(".mrtwins", "_SUCCESS", variant.part(0));
    assertThat(out.resolve(variant.part(0)))
        .hasSameBinaryContentAs(INPUTS.resolve("_expected/" + fixture + "." + job));
  }

  @Test
  void writesThePartsOfHadoopsOwnWordCount() throws Exception {
    file("a", Texts.random(new Random(1), 20_000));
    count(in, "--tokenizer", "whitespace", "--partitions", 3, "-o", out).succeeded();

    Job job = Job.getInstance();
    job.getConfiguration().set("hadoop.tmp.dir", dir.resolve("scratch").toString());
    job.getConfiguration()
        .set("mapreduce.jobtracker.staging.root.dir", dir.resolve("scratch").toString());
    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
    job.setMapperClass(WordCount.TokenizerMapper.class);
    job.setReducerClass(WordCount.IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(3);
    FileInputFormat.setInputPaths(job, in.toString());
    FileOutputFormat.setOutputPath(
        job, new org.apache.hadoop.fs.Path(dir.resolve("hadoop").toUri()));
    assertThat(job.waitForCompletion(false)).isTrue();

    assertThat(Disk.parts(out)).hasSize(3).isEqualTo(Disk.parts(dir.resolve("hadoop")));
  }

  @Test
  void honoursHadoopsSeparatorInFoldersOnly() throws IOException {
    file("a", "fig fig");
    String separator = "-Dmapreduce.output.textoutputformat.separator=;";

    count(in, separator, "-o", out).succeeded();
    assertThat(Disk.parts(out)).containsExactly("fig;2\n");
    count(in, separator).counted("fig=2");
  }
}

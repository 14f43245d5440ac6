package mrtwins.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LegacyRulesTest {
  @Test
  void listsJobsThroughTheirHelpersAndClassesWithoutADriver() {
    Report report =
        Samples.legacy(
            """
        static class Used extends IdentityMapper<Text, Text> {}
        static class Stray extends IdentityReducer<Text, Text> { public void close() {} }
        static JobConf named(String name) {
          JobConf conf = new JobConf();
          conf.setJobName(name);
          return conf;
        }
        void run() throws IOException {
          JobConf conf = named("join");
          MultipleInputs.addInputPath(conf, new Path("in"), TextInputFormat.class, Used.class);
          conf.setReducerClass(LongSumReducer.class);
          JobClient.runJob(conf); //! failure-returns-false
        }
        """);
    assertThat(ReportText.results(report))
        .startsWith(
            "Sample.java:11: legacy job (join)",
            "    input format         TextInputFormat",
            "    mapper               Used",
            "    reducer              LongSumReducer",
            "    uses                 MultipleInputs",
            "Sample.java:4: legacy Reducer Sample.Stray, which no job here names");
  }

  @Test
  void findsWhatADriverReliesOn() {
    Samples.legacy(
        """
        void run(FileSystem files) throws Exception {
          JobConf conf = new JobConf(Sample.class); //! job-jar
          conf.set("a", "1"); //! conf-copied
          conf.setMapperClass(TokenCountMapper.class); //! token-count-type
          conf.setNumMapTasks(9); //! map-count-hint
          conf.setNumReduceTasks(2);
          DistributedCache.addCacheFile(new java.net.URI("x"), conf); //! cache-after-copy
          SkipBadRecords.setMapperMaxSkipRecords(conf, 1); //! skip-bad-records
          org.apache.hadoop.mapred.pipes.Submitter.setExecutable(conf, "x"); //! no-twin
          for (int i = 0; i < 2; i++) JobClient.runJob(conf); //! failure-returns-false job-single-use
          files.open(new Path("out/part-00000")); //! part-names
        }
        """);
  }

  @Test
  void findsWhatTasksRelyOn() {
    Samples.legacy(
        """
        static class Firsts extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
          OutputCollector<Text, Text> saved;
          Text previous;
          public void configure(JobConf conf) { //! configure-vs-setup
            conf.get("map.input.file"); //! map-input-file
          }
          public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
            while (values.hasNext()) out.collect(key, values.next()); //! key-advances
            if (!key.equals(previous)) saved = out;
            previous = key; //! previous-key-alias
          }
          public void close() throws IOException { //! close-vs-cleanup
            saved.collect(previous, previous); //! emit-on-close
          }
        }
        static class FirstByte extends WritableComparator {
          public int compare(byte[] a, int i, int m, byte[] b, int j, int n) { return a[i + 1] - b[j + 1]; } //! group-bytes-only
        }
        void wire(JobConf conf) {
          conf.setReducerClass(Firsts.class);
          conf.setOutputValueGroupingComparator(FirstByte.class);
        }
        """);
  }
}

package mrtwins.check;

import org.junit.jupiter.api.Test;

class DriverRulesTest {
  @Test
  void findsLateSettings() {
    Samples.modern(
        """
        void plain(Configuration conf, String[] args) throws Exception {
          Job job = Job.getInstance(conf);
          conf.set("a", "1"); //! conf-copied
          new GenericOptionsParser(conf, args); //! conf-copied
          DistributedCache.addCacheFile(new java.net.URI("x"), conf); //! cache-after-copy
          FileSystem.get(conf).delete(new Path("out"), true);
          finish(job);
        }
        void throughHelpers(boolean flag) throws Exception {
          Job job = null;
          try { job = make(getConf()); } catch (IOException e) { e.printStackTrace(); }
          Configuration same = getConf();
          if (flag) same.setBoolean("flag", true); //! conf-copied
          tune(same); //! conf-copied
          finish(job);
        }
        static void tune(Configuration conf) { conf.setInt("size", 2); }
        void eachRound(Configuration conf) throws Exception {
          for (int i = 0; i < 3; i++) {
            Job job = make(new Configuration(conf));
            conf.setInt("round", i); //! conf-copied
            finish(job);
          }
        }
        Configuration shared = new Configuration();
        Job kept;
        void open() throws Exception { kept = new Job(shared); }
        void fields() throws Exception {
          open();
          this.shared.set("b", "2"); //! conf-copied
          finish(kept);
          finish(make(shared));
        }
        """);
  }

  @Test
  void leavesTimelySettings() {
    Samples.modern(
        """
        void own(Configuration conf) throws Exception {
          conf.set("a", "1");
          Job job = make(conf);
          job.getConfiguration().set("b", "2");
          conf = job.getConfiguration();
          conf.set("c", "3");
          finish(job);
        }
        void forTheNext(Configuration conf) throws Exception {
          Job first = make(conf);
          conf.set("step", "2");
          Job second = make(conf);
          finish(first);
          finish(second);
          conf.set("step", "3");
          finish(make(conf));
        }
        void forTheJobThatReadsIt(Configuration conf) throws Exception {
          Job first = make(conf);
          conf.setInt("weight", 2);
          finish(first);
          Job second = make(conf);
          second.setMapperClass(Words.class);
          second.setNumReduceTasks(0);
          finish(second);
        }
        void rounds(Configuration conf, List<Job> jobs) throws Exception {
          for (int i = 0; i < 3; i++) {
            jobs.add(make(conf));
            conf.setInt("round", i + 1);
          }
        }
        void branches(Configuration conf, boolean quick) throws Exception {
          if (quick) { make(conf).submit(); return; }
          conf.set("slow", "yes");
        }
        void forTheDriver(Configuration conf) throws Exception {
          Job job = make(conf);
          conf.set("fs.trash.interval", "0");
          FileSystem.get(conf).delete(new Path("out"), true);
          conf.set("both", "1");
          job.getConfiguration().set("both", "1");
          finish(job);
        }
        """);
  }

  @Test
  void findsIgnoredResults() {
    Samples.modern(
        """
        void dropped(Job job) throws Exception {
          job.waitForCompletion(true); //! failure-returns-false
        }
        void unused(Job job) throws Exception {
          int status = job.waitForCompletion(true) ? 0 : 1; //! failure-returns-false
          System.out.println("ended with " + status);
        }
        boolean overwritten(Job one, Job two) throws Exception {
          boolean ok = one.waitForCompletion(true); //! failure-returns-false
          ok = two.waitForCompletion(true);
          return ok;
        }
        void wrongJobAsked() throws Exception {
          Job one = make(getConf()), two = make(getConf());
          finish(one);
          two.waitForCompletion(true); //! failure-returns-false
          System.exit(one.isSuccessful() ? 0 : 1);
        }
        static class Driver extends Configured implements Tool {
          public int run(String[] args) throws Exception {
            if (!make(getConf()).waitForCompletion(true)) return 1;
            return 0;
          }
          public static void main(String[] args) throws Exception {
            ToolRunner.run(new Driver(), args); //! failure-returns-false
          }
        }
        """);
  }

  @Test
  void leavesTestedResults() {
    Samples.modern(
        """
        int asked() throws Exception {
          Job job = make(getConf());
          job.waitForCompletion(true);
          return job.isSuccessful() ? 0 : 1;
        }
        boolean both(Job one, Job two) throws Exception {
          boolean ok = one.waitForCompletion(true);
          ok = ok && two.waitForCompletion(true);
          return ok;
        }
        void rounds() throws Exception {
          boolean ok = true;
          while (ok) ok = make(getConf()).waitForCompletion(true);
        }
        void exits() throws Exception { System.exit(asked() + (both(make(getConf()), make(getConf())) ? 0 : 1)); }
        """);
  }

  @Test
  void findsSecondRuns() {
    Samples.modern(
        """
        void wrongVariable() throws Exception {
          Job job = make(getConf());
          finish(job);
          Job merge = make(getConf());
          finish(job); //! job-single-use
        }
        void loop(Job job) throws Exception {
          for (int i = 0; i < 3; i++) {
            job.setJobName("round " + i); //! job-single-use
            if (!job.waitForCompletion(true)) break; //! job-single-use
          }
        }
        """);
  }

  @Test
  void leavesSingleRuns() {
    Samples.modern(
        """
        void fresh(boolean quiet) throws Exception {
          Job job = make(getConf());
          job.submit();
          finish(job);
          for (int i = 0; i < 3; i++) {
            job = make(getConf());
            if (quiet) finish(job);
            if (!quiet) finish(job);
          }
          for (Job each : List.of(make(getConf()))) finish(each);
        }
        boolean patient(Job job, int mode) throws Exception {
          switch (mode) {
            case 0: finish(job); break;
            default:
              while (true) {
                try { return job.waitForCompletion(true); } catch (InterruptedException e) { continue; }
              }
          }
          return true;
        }
        """);
  }

  @Test
  void wantsAJarOnlyForOwnClasses() {
    Samples.modern(
        """
        static void wire(Job job) { job.setMapperClass(Words.class); job.setNumReduceTasks(0); }
        void without() throws Exception {
          Job job = Job.getInstance(getConf()); //! job-jar
          wire(job);
          finish(job);
        }
        void byHelper() throws Exception { Job job = make(getConf()); wire(job); finish(job); }
        void byJobConf() throws Exception { Job job = Job.getInstance(new JobConf(Sample.class)); wire(job); finish(job); }
        void libraryOnly() throws Exception { Job job = Job.getInstance(); job.setMapperClass(Mapper.class); finish(job); }
        abstract static class Base {
          abstract void complete(Job job);
          void run() throws Exception { Job job = Job.getInstance(); wire(job); complete(job); finish(job); }
        }
        static class Sub extends Base { void complete(Job job) { job.setJarByClass(getClass()); } }
        """);
  }

  @Test
  void comparesOutputTypes() {
    Samples.modern(
        """
        static class Mean extends Reducer<Text, IntWritable, Text, DoubleWritable> {}
        static class Longs extends Reducer<Text, LongWritable, Text, Text> {}
        Job with(Class<? extends Mapper> mapper, Class<?> value) throws Exception {
          Job job = make(getConf());
          job.setMapperClass(mapper);
          job.setOutputKeyClass(Text.class);
          job.setOutputValueClass(value);
          return job;
        }
        void wrong() throws Exception {
          Job job = with(Words.class, DoubleWritable.class); //! token-count-type
          job.setCombinerClass(Mean.class); //! combiner-algebra
          job.setReducerClass(Longs.class); //! token-count-type
          finish(job);
        }
        void defaults() throws Exception {
          Job job = make(getConf());
          job.setMapperClass(Words.class); //! token-count-type
          finish(job);
        }
        """);
  }

  @Test
  void leavesAgreeingOutputTypes() {
    Samples.modern(
        """
        static class Lines extends Mapper<LongWritable, Text, Text, Writable> {
          protected void map(LongWritable at, Text line, Context context) throws IOException, InterruptedException { context.write(line, line); }
        }
        void run(boolean words) throws Exception {
          Job job = make(getConf());
          if (words) {
            job.setMapperClass(Words.class);
            job.setMapOutputValueClass(IntWritable.class);
          } else {
            job.setMapperClass(Lines.class);
            job.setMapOutputValueClass(Text.class);
          }
          job.setOutputKeyClass(Text.class);
          job.setOutputValueClass(DoubleWritable.class);
          finish(job);
        }
        """);
  }

  @Test
  void findsLeftoverSettings() {
    Samples.modern(
        """
        void run(Configuration conf) throws Exception {
          conf.set("mapred.input.format.class", "x"); //! mixed-api-keys
          conf.set("mapred.output.committer.class", "x"); //! committer-key-ignored
          conf.set("mapred.reducer.class", "a legacy reducer may follow a modern mapper");
          conf.setInt("mapred.reduce.tasks", 2);
          Job job = make(conf);
          job.setMapperClass(Words.class);
          org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator.setKeyFieldComparatorOptions(job, "-k2"); //! keyfield-options
          finish(job);
        }
        """);
  }

  @Test
  void findsLegacyPartNamesThatAreRead() {
    Samples.modern(
        """
        void run(FileSystem files, Path out) throws Exception {
          finish(make(getConf()));
          files.open(new Path(out, "part-00000")); //! part-names
          files.open(new Path(out + "/part-0000" + 1)); //! part-names
          files.open(new Path(out, "part-r-00000"));
          files.globStatus(new Path(out, "part-*"));
          Path seed = new Path("in/part-00000");
          files.create(seed);
          files.rename(new Path(out, "part-r-00000"), new Path(out, "part-00000"));
          System.out.println("It was part-00000 once");
        }
        """);
  }
}

package mrtwins.check;

import org.junit.jupiter.api.Test;

class IndirectCodeTest {
  @Test
  void followsAJobThatEitherBranchMakes() {
    Samples.modern(
        """
        void run(Configuration conf, boolean named) throws Exception {
          Job job;
          if (named) job = Job.getInstance(conf, "name"); else job = Job.getInstance(conf);
          conf.set("early", "1"); //! conf-copied
          finish(job);
          conf.set("after", "1");
        }
        """);
  }

  @Test
  void followsAJobIntoAJobControl() {
    Samples.modern(
        """
        void run(Configuration conf) throws Exception {
          Job bare = Job.getInstance(conf); //! job-jar
          bare.setReducerClass(Own.class);
          new ControlledJob(conf).setJob(bare);
          Job packed = Job.getInstance(conf);
          packed.setReducerClass(Own.class);
          new ControlledJob(packed, null).getJob().setJarByClass(Own.class);
        }
        static class Own extends Reducer<Text, Text, Text, Text> {}
        """);
  }

  @Test
  void findsASettingOnTheJobThatHasRun() {
    Samples.modern(
        """
        void run() throws Exception {
          Job first = make(getConf()), second = make(getConf());
          finish(first);
          FileOutputFormat.setOutputPath(first, new Path("out")); //! job-single-use
          finish(second);
        }
        """);
  }

  @Test
  void leavesADriversNoteToItselfAndAJobThatIsOnlyAContext() {
    Samples.modern(
        """
        static final String EXPECTED = Sample.class.getName() + ".expected";
        Job create() throws Exception {
          Job job = make(getConf());
          getConf().setLong(EXPECTED, 3);
          return job;
        }
        long expected() { return getConf().getLong(EXPECTED, 0); }
        void splits(Configuration conf) throws Exception {
          new TextInputFormat().getSplits(Job.getInstance(conf));
          conf.set("other", "1");
        }
        """);
  }

  @Test
  void findsKeptPartsAndAFirstValueThatIsReadLate() {
    Samples.modern(
        """
        abstract static class Row implements Writable {
          Text same = new Text(), fresh;
          Text same() { return same; }
          public void readFields(java.io.DataInput in) throws IOException {
            same.readFields(in);
            fresh = new Text();
            fresh.readFields(in);
          }
        }
        static class Parts extends Reducer<Text, Row, Text, Text> {
          protected void reduce(Text key, Iterable<Row> rows, Context context) {
            List<Text> all = new ArrayList<>();
            for (Row row : rows) {
              Text part = row.same();
              all.add(part); //! object-reuse
              all.add(row.fresh);
            }
          }
        }
        static class Pairs extends Reducer<Text, Text, Text, Text> {
          protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            Iterator<Text> rest = values.iterator();
            Text first = rest.next(); //! object-reuse
            while (rest.hasNext()) context.write(first, rest.next());
          }
        }
        """);
  }

  @Test
  void leavesAPassInAHandlerAndAGroupingOfWholeKeys() {
    Samples.modern(
        """
        static class Either extends Reducer<Text, Text, Text, Text> {
          protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            try { context.write(key, key); values.forEach(Text::clear); } catch (IOException e) { values.forEach(Text::clear); }
            context.write(key, key);
          }
        }
        static class Reversed extends WritableComparator {
          Reversed() { super(Text.class, true); }
          public int compare(WritableComparable a, WritableComparable b) { return b.compareTo(a); }
        }
        void wire(Job job) { job.setReducerClass(Either.class); job.setGroupingComparatorClass(Reversed.class); }
        """);
  }
}

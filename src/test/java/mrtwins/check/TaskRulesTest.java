package mrtwins.check;

import org.junit.jupiter.api.Test;

class TaskRulesTest {
  @Test
  void findsDeadHooks() {
    Samples.modern(
        """
        static class Base extends Mapper<LongWritable, Text, Text, Text> implements java.io.Closeable {
          int state;
          public void configure(JobConf conf) { state = 1; } //! configure-vs-setup
          public void close() { state = 2; } //! close-vs-cleanup
        }
        static class Sub extends Base {
          @Override
          public void configure(JobConf conf) { super.configure(conf); state++; } //! configure-vs-setup
          public void map(Object key, Text line, Context context) {} //! map-not-overridden
          protected void cleanup() { state = 3; } //! close-vs-cleanup
        }
        static class Sum extends Reducer<Text, Text, Text, Text> {
          MultipleOutputs<Text, Text> outputs;
          protected void setup(Context context) throws IOException, InterruptedException {
            outputs = new MultipleOutputs<>(context); //! close-vs-cleanup
            outputs.write("name", null, null);
          }
          public void reduce(Text key, Iterator<Text> values, Context context) {} //! reduce-not-overridden
        }
        static class Whole extends TextInputFormat {
          protected boolean isSplitable(FileSystem files, Path file) { return false; } //! splitable-not-overridden
          public List<InputSplit> getSplits(JobContext job, int hint) { return null; } //! splitable-not-overridden
        }
        static class Seeded extends Partitioner<Text, Text> {
          int seed;
          public void configure(JobConf conf) { seed = 1; } //! partitioner-configure
          public int getPartition(Text key, Text value, int parts) { return seed; }
        }
        """);
  }

  @Test
  void leavesLiveHooks() {
    Samples.modern(
        """
        abstract static class Base<K> extends Mapper<K, Text, Text, Text> {
          abstract void close();
          protected void cleanup(Context context) { close(); }
          protected void map(K key, Text line, Context context) { map(line); }
          void map(Text line) {}
        }
        static class Sub extends Base<Text> implements org.apache.hadoop.mapred.JobConfigurable {
          int state;
          void close() { state = 1; }
          public void configure(JobConf conf) { state = 2; }
          public void map(Text key, Text line, Mapper.Context context) {}
        }
        static class Whole extends TextInputFormat {
          protected boolean isSplitable(JobContext job, Path file) { return false; }
          public static void configure(Job job) { job.setNumReduceTasks(0); }
        }
        """);
  }

  @Test
  void findsSecondPassesAndLostUnwrapping() {
    Samples.modern(
        """
        static class Twice extends Reducer<Text, IntWritable, Text, Text> {
          int count(Iterable<IntWritable> all) { int n = 0; for (IntWritable each : all) n++; return n; }
          protected void reduce(Text key, Iterable<IntWritable> values, Context context) {
            int n = count(values);
            for (IntWritable value : values) n--; //! values-single-pass
          }
        }
        static class Iterators extends Reducer<Text, Text, Text, Text> {
          protected void reduce(Text key, Iterable<Text> values, Context context) {
            Iterator<Text> first = values.iterator();
            while (first.hasNext()) first.next();
            Iterator<Text> second = values.iterator();
            while (second.hasNext()) { //! values-single-pass
              second.next();
            }
          }
        }
        static class Nested extends Reducer<Text, Text, Text, Text> {
          protected void reduce(Text key, Iterable<Text> values, Context context) {
            for (Text left : values)
              for (Text right : values) context.progress(); //! values-single-pass
          }
        }
        static class Wrapped extends Reducer<Text, ObjectWritable, Text, Text> {
          protected void reduce(Text key, Iterable<ObjectWritable> values, Context context) {
            for (Writable value : values) {
              if (value instanceof Text) context.progress(); //! values-single-pass
            }
          }
        }
        """);
  }

  @Test
  void leavesSinglePasses() {
    Samples.modern(
        """
        static class Once extends Reducer<Text, Text, Text, Text> {
          protected void reduce(Text key, Iterable<Text> values, Context context) {
            String head = values.iterator().next().toString();
            if (head.isEmpty()) { for (Text value : values) context.progress(); return; }
            for (Text value : values) if (value.getLength() == 0) break;
            if (key.getLength() == 0) values.forEach(Text::clear);
            else while (values.iterator().hasNext()) values.iterator().next();
          }
        }
        """);
  }

  @Test
  void findsKeptObjects() {
    Samples.modern(
        """
        static class Entry { Text text; Entry(Text text) { this.text = text; } static Entry of(Text text) { return new Entry(text); } }
        static class Keeps extends Reducer<Text, Text, Text, Text> {
          Text previous;
          protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            List<Object> all = new ArrayList<>();
            Text longest = null;
            for (Text value : values) {
              all.add(value); //! object-reuse
              all.add(new Entry(value)); //! object-reuse
              if (value.getLength() > 3) longest = value; //! object-reuse
            }
            if (!key.equals(previous)) context.write(key, longest);
            previous = key; //! previous-key-alias
          }
        }
        static class Top extends Mapper<LongWritable, Text, Text, Text> {
          TreeMap<Integer, Text> top = new TreeMap<>();
          Queue<Entry> queue = new ArrayDeque<>();
          protected void map(LongWritable at, Text line, Context context) {
            top.put(line.getLength(), line); //! object-reuse
          }
          void enqueue(Text text) { Entry entry = Entry.of(text); queue.add(entry); }
          public void run(Context context) throws IOException, InterruptedException {
            while (context.nextKeyValue()) enqueue(context.getCurrentValue()); //! record-ownership
          }
        }
        """);
  }

  @Test
  void leavesCopiesAndPassingUse() {
    Samples.modern(
        """
        static class Entry { Text text; Entry(Text text) { this.text = new Text(text); } }
        static class Copies extends Reducer<Text, Text, Text, Text> {
          Text current;
          protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            current = key;
            List<Object> all = new ArrayList<>(List.of());
            all.add(key);
            Text last = null, found = null;
            for (Text value : values) {
              all.add(new Text(value));
              all.add(new Entry(value));
              all.add(WritableUtils.clone(value, context.getConfiguration()));
              List<Text> one = new ArrayList<>();
              one.add(value);
              last = value;
              if (value.getLength() == 0) { found = value; break; }
              value = new Text(value);
              all.add(value);
            }
            context.write(current, found == null ? last : found);
          }
        }
        """);
  }

  @Test
  void findsKeysThatAdvanceUnderAGrouping() {
    Samples.modern(
        """
        abstract static class Pair implements WritableComparable<Pair> {
          String name; int year;
          String name() { return name; }
          int year() { return year; }
        }
        static class ByName extends WritableComparator {
          ByName() { super(Pair.class, true); }
          public int compare(WritableComparable a, WritableComparable b) { return ((Pair) a).name.compareTo(((Pair) b).name); }
        }
        static class Late extends Reducer<Pair, Text, String, Integer> {
          protected void reduce(Pair key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            int first = key.year();
            for (Text value : values) context.write("each", key.year());
            context.write(key.name(), first);
            context.write("first", key.year()); //! key-advances
          }
        }
        static class Ungrouped extends Reducer<Pair, Text, Pair, Text> {
          protected void reduce(Pair key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            for (Text value : values) context.progress();
            context.write(key, null);
          }
        }
        void wire(Job one, Job two) {
          one.setReducerClass(Late.class);
          one.setGroupingComparatorClass(ByName.class);
          two.setReducerClass(Ungrouped.class);
        }
        """);
  }

  @Test
  void findsComparatorsThatLackAHalf() {
    Samples.modern(
        """
        static class Inherits extends Text.Comparator {
          public int compare(WritableComparable a, WritableComparable b) { return 0; } //! group-object-only
        }
        static class Keyless extends WritableComparator {
          Keyless() { super(Text.class); }
          public int compare(WritableComparable a, WritableComparable b) { return 0; } //! group-no-instances
        }
        void wire(Job job) { job.setGroupingComparatorClass(Inherits.class); job.setSortComparatorClass(Keyless.class); }
        """);
  }

  @Test
  void findsWhatOnlyLegacyTasksAreGiven() {
    Samples.modern(
        """
        static final String INPUT = "map.input.file";
        static class Names extends Mapper<Text, Text, Text, Text> {
          protected void setup(Context context) {
            Configuration conf = context.getConfiguration();
            conf.get(INPUT); //! map-input-file
            conf.get(MRJobConfig.MAP_INPUT_FILE); //! map-input-file
            conf.get("mapred.work.output.dir"); //! work-output-dir
            conf.set("mapred.textoutputformat.separator", ","); //! writer-sees-setup
            conf.get("my.map.input.file");
            ((org.apache.hadoop.mapred.FileSplit) context.getInputSplit()).getPath(); //! split-cast
            ((FileSplit) context.getInputSplit()).getPath();
          }
        }
        abstract static class Wrapper extends RecordReader<Text, Text> {
          LineRecordReader started = new LineRecordReader();
          LineRecordReader forgotten = new LineRecordReader(); //! reader-initialize
          public void initialize(InputSplit split, TaskAttemptContext context) throws IOException { started.initialize(split, context); }
          public boolean nextKeyValue() throws IOException { return started.nextKeyValue() && forgotten.nextKeyValue(); }
        }
        static class Named extends FileOutputFormat<Text, Text> {
          public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context) {
            String name = context.getTaskAttemptID().toString(); //! writer-name
            new Path(getOutputPath(context), name);
            new Path(getOutputPath(context), "n" + context.getTaskAttemptID().getTaskID().getId());
            return null;
          }
        }
        """);
  }

  @Test
  void leavesTheInputFileOfCombinedSplits() {
    Samples.modern(
        """
        static class Names extends Mapper<Text, Text, Text, Text> {
          protected void setup(Context context) { context.getConfiguration().get("map.input.file"); }
        }
        void wire(Job job) { job.setInputFormatClass(CombineTextInputFormat.class); }
        """);
  }
}

package mrtwins.observe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;

/** The observations of one mapper, combiner pass or reducer, saved as a file when it ends. */
final class Notebook {
  private static final AtomicLong SERIAL = new AtomicLong();

  final Watch watch;
  private final Configuration conf;
  private final List<Observation> notes = new ArrayList<>();

  Notebook(Configuration conf) {
    this.conf = conf;
    this.watch = Watch.load(conf);
  }

  void add(Observation note) {
    if (notes.size() < Watch.MAX_NOTES) {
      notes.add(note);
    }
  }

  /** The name sorts by task, then attempt, then the order of saving. */
  void save() throws IOException {
    if (notes.isEmpty()) {
      return;
    }
    String name =
        String.format(
            Locale.ROOT,
            "%s.%012d",
            conf.get("mapreduce.task.attempt.id"),
            SERIAL.incrementAndGet());
    try (FSDataOutputStream out =
        watch.folder.getFileSystem(conf).create(new Path(watch.folder, name))) {
      out.writeInt(notes.size());
      for (Observation note : notes) {
        note.write(out);
      }
    }
  }

  static String show(Object value) {
    return value instanceof NullWritable ? "null" : value.toString();
  }
}

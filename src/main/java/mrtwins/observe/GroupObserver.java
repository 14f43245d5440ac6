package mrtwins.observe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Notes the groups that a combiner or a reducer takes, and what it writes for them. */
public final class GroupObserver<V> {
  private static final int VALUES_KEPT = 200;

  private final Notebook notebook;
  private final Observation.Kind kind;
  private @Nullable Group current;

  public GroupObserver(Configuration conf, boolean combining) {
    this.notebook = new Notebook(conf);
    this.kind = combining ? Observation.Kind.SORTED : Observation.Kind.GROUP;
  }

  /** Gives the values back, to be read through the observer. */
  public Iterator<V> begin(Text key, Iterator<V> values) {
    String shortened = Watch.shorten(key);
    current = notebook.watch.follows(shortened) ? new Group(shortened, values) : null;
    return current == null ? values : current;
  }

  public void written(Object value) {
    if (current != null && current.written.size() < VALUES_KEPT) {
      current.written.add(Notebook.show(value));
    }
  }

  /** Reads the values that were left, since a de-duplicating reducer looks at none. */
  public void end() {
    if (current != null) {
      current.forEachRemaining(unused -> {});
      notebook.add(new Observation(kind, current.key, current.size, current.kept, current.written));
      current = null;
    }
  }

  public void finish() throws IOException {
    notebook.save();
  }

  private final class Group implements Iterator<V> {
    final String key;
    final List<String> kept = new ArrayList<>();
    final List<String> written = new ArrayList<>();
    long size;
    private final Iterator<V> values;

    Group(String key, Iterator<V> values) {
      this.key = key;
      this.values = values;
    }

    @Override
    public boolean hasNext() {
      return values.hasNext();
    }

    @Override
    public V next() {
      V value = values.next();
      if (size++ < VALUES_KEPT) {
        kept.add(Notebook.show(value));
      }
      return value;
    }
  }
}

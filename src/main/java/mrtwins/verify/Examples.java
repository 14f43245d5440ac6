package mrtwins.verify;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds records that show how two datasets differ, by reading them again. */
final class Examples {
  private static final int SHOWN = 3;

  /** Only the records of this many buckets a side are held, as hashes. */
  private static final int BUCKETS = 16;

  private Examples() {}

  /** Records that one side has more often than the other. */
  static List<String> surplus(Dataset before, Digest was, Dataset after, Digest is)
      throws IOException {
    Set<Integer> buckets = new HashSet<>();
    for (Dataset side : List.of(before, after)) {
      int enough = buckets.size() + BUCKETS;
      side.scan(
          (part, number, record) -> {
            int bucket = Digest.bucketOf(record.hash());
            if (was.differsIn(bucket, is)) {
              buckets.add(bucket);
            }
            return buckets.size() < enough;
          });
    }
    Map<Long, Long> balance = new HashMap<>();
    tally(before, buckets, 1, balance);
    tally(after, buckets, -1, balance);
    List<String> lines = show(before, "only before", 1, balance);
    lines.addAll(show(after, "only after ", -1, balance));
    return lines;
  }

  /** The first place at which two datasets with the same records have different ones. */
  static List<String> firstMoved(Dataset before, Dataset after) throws IOException {
    Set<String> numbers = new TreeSet<>();
    Stream.of(before, after)
        .forEach(side -> side.parts().forEach(part -> numbers.add(part.number())));
    for (String partNumber : numbers) {
      try (Cursor was = new Cursor(before, partNumber);
          Cursor is = new Cursor(after, partNumber)) {
        for (long number = 1; was.hasRecord() || is.hasRecord(); number++) {
          if (!Arrays.equals(was.hash(), is.hash())) {
            return List.of("before  " + was.show(number), "after   " + is.show(number));
          }
          was.advance();
          is.advance();
        }
      }
    }
    return List.of();
  }

  private static void tally(Dataset side, Set<Integer> buckets, long sign, Map<Long, Long> balance)
      throws IOException {
    side.scan(
        (part, number, record) -> {
          long[] hash = record.hash();
          if (buckets.contains(Digest.bucketOf(hash))) {
            balance.merge(Digest.valueOf(hash), sign, Long::sum);
          }
          return true;
        });
  }

  private static List<String> show(Dataset side, String label, int sign, Map<Long, Long> balance)
      throws IOException {
    List<String> lines = new ArrayList<>();
    side.scan(
        (part, number, record) -> {
          long value = Digest.valueOf(record.hash());
          long copies = sign * balance.getOrDefault(value, 0L);
          if (copies > 0) {
            balance.remove(value);
            lines.add(
                label
                    + "  "
                    + part.name()
                    + ":"
                    + number
                    + "  "
                    + record.show()
                    + (copies > 1 ? "  (" + copies + " times)" : ""));
          }
          return lines.size() < SHOWN;
        });
    return lines;
  }

  /** A place in one part, which the dataset may lack. */
  private static final class Cursor implements Closeable {
    private final String name;
    private @Nullable Records records;

    Cursor(Dataset dataset, String partNumber) throws IOException {
      Optional<Dataset.Part> part =
          dataset.parts().stream().filter(each -> each.number().equals(partNumber)).findFirst();
      name = part.map(Dataset.Part::name).orElse("part " + partNumber);
      records = part.isEmpty() ? null : Records.open(part.get().file(), dataset.conf());
      advance();
    }

    boolean hasRecord() {
      return records != null;
    }

    void advance() throws IOException {
      if (records != null && !records.next()) {
        close();
      }
    }

    long[] hash() {
      return records == null ? new long[0] : records.hash();
    }

    String show(long number) throws IOException {
      return name + ":" + number + "  " + (records == null ? "(no record)" : records.show());
    }

    @Override
    public void close() throws IOException {
      if (records != null) {
        records.close();
        records = null;
      }
    }
  }
}

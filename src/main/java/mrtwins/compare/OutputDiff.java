package mrtwins.compare;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import mrtwins.input.InputFile;
import mrtwins.output.PartReader;
import mrtwins.output.Parts;
import org.apache.commons.io.IOUtils;

/**
 * How two outputs differ, part by part.
 *
 * @param bytes the size of the first output
 * @param differences the first few; none if the outputs are byte-identical
 */
public record OutputDiff(long bytes, List<Difference> differences) {
  private static final int SHOWN = 10;

  /** A record that only one side has in this part, or a remark on the part as a whole. */
  public record Difference(String api, String part, long line, String text) {}

  public boolean identical() {
    return differences.isEmpty();
  }

  public static OutputDiff of(Parts legacy, Parts modern) throws IOException {
    List<Difference> found = new ArrayList<>();
    int shared = Math.min(legacy.files().size(), modern.files().size());
    for (int i = 0; i < shared && found.size() < SHOWN; i++) {
      InputFile left = legacy.files().get(i);
      InputFile right = modern.files().get(i);
      try (InputStream a = legacy.open(left);
          InputStream b = modern.open(right)) {
        if (!IOUtils.contentEquals(a, b)) {
          compareRecords(
              new Side("legacy", legacy, left), new Side("modern", modern, right), found);
        }
      }
    }
    addExtraParts("legacy", legacy, shared, found);
    addExtraParts("modern", modern, shared, found);
    return new OutputDiff(legacy.files().stream().mapToLong(part -> part.length).sum(), found);
  }

  /** Both are sorted, so the lower of two unequal lines is missing from the other side. */
  private static void compareRecords(Side left, Side right, List<Difference> found)
      throws IOException {
    int before = found.size();
    try (left;
        right) {
      left.advance();
      right.advance();
      while ((left.more || right.more) && found.size() < SHOWN) {
        int order = !left.more ? 1 : !right.more ? -1 : left.reader.compareWords(right.reader);
        if (order != 0) {
          found.add((order < 0 ? left : right).difference());
        }
        if (order <= 0) {
          left.advance();
        }
        if (order >= 0) {
          right.advance();
        }
      }
    }
    if (found.size() == before) {
      found.add(new Difference(right.api, right.part, 0, "(the same lines, in other bytes)"));
    }
  }

  private static void addExtraParts(String api, Parts parts, int shared, List<Difference> found) {
    for (InputFile part : parts.files().subList(shared, parts.files().size())) {
      found.add(new Difference(api, part.name, 0, "(a file that the other side lacks)"));
    }
  }

  private static final class Side implements Closeable {
    private final String api;
    private final String part;
    private final PartReader reader;
    private boolean more;
    private long line;

    Side(String api, Parts parts, InputFile part) throws IOException {
      this.api = api;
      this.part = part.name;
      this.reader = parts.read(part, false);
    }

    void advance() throws IOException {
      more = reader.next();
      line++;
    }

    Difference difference() {
      return new Difference(api, part, line, reader.line().toString());
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}

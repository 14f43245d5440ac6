package mrtwins.observe;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import mrtwins.input.Piece;
import mrtwins.input.Split;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Notes the first lines that a mapper takes, and the pairs that it makes of them. */
public final class MapObserver {
  private static final int NAMES_SHOWN = 2;
  private static final int MAX_PAIRS_OF_A_LINE = 200;

  private final Notebook notebook;
  private int lines;
  private int pairsLeft;

  public MapObserver(Configuration conf) {
    notebook = new Notebook(conf);
  }

  public void line(Split split, LongWritable offset, Text line) {
    if (lines == 0) {
      note(Observation.Kind.SPLIT, describe(split), 0, emptyList());
    }
    pairsLeft = 0;
    if (lines < notebook.watch.lines) {
      lines++;
      pairsLeft = MAX_PAIRS_OF_A_LINE;
      note(Observation.Kind.LINE, Watch.shorten(line), offset.get(), emptyList());
    }
  }

  public void pair(Text key, Object value) {
    if (pairsLeft > 0) {
      pairsLeft--;
      String shortened = Watch.shorten(key);
      if (notebook.watch.follows(shortened)) {
        note(Observation.Kind.PAIR, shortened, 0, singletonList(Notebook.show(value)));
      }
    }
  }

  public void finish() throws IOException {
    notebook.save();
  }

  private void note(Observation.Kind kind, String key, long number, List<String> values) {
    notebook.add(new Observation(kind, key, number, values, emptyList()));
  }

  private static String describe(Split split) {
    List<Piece> pieces = split.pieces();
    String first =
        pieces.stream()
            .limit(NAMES_SHOWN)
            .map(piece -> piece.file.name + (piece.start > 0 ? " from byte " + piece.start : ""))
            .collect(Collectors.joining(", "));
    return pieces.size() > NAMES_SHOWN
        ? first + " and " + (pieces.size() - NAMES_SHOWN) + " more"
        : first;
  }
}

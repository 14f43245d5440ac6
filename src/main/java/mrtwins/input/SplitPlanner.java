package mrtwins.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Cuts files into pieces and deals them out to map tasks. */
public final class SplitPlanner {
  /** Opening a file costs about as much as reading this many bytes. */
  private static final long OPENING_COST = 4096;

  private SplitPlanner() {}

  /** Pieces of at most {@code pieceBytes}, but for files that can be read only from their start. */
  public static List<Piece> cut(
      List<InputFile> files, long pieceBytes, Decoding decoding, Configuration conf)
      throws IOException {
    List<Piece> pieces = new ArrayList<>();
    for (InputFile file : files) {
      if (file.length <= pieceBytes || !TextSource.isSplittable(file, decoding, conf)) {
        pieces.add(Piece.whole(file));
        continue;
      }
      for (long start = 0; start < file.length; start += pieceBytes) {
        pieces.add(new Piece(file, start, Math.min(file.length, start + pieceBytes)));
      }
    }
    return pieces;
  }

  /**
   * Gives each piece, largest first, to the split with the least to read. So every task gets a
   * share of each region of a file, and none is left alone with the hard part.
   */
  public static List<Split> deal(List<Piece> pieces, long wantedSplits) {
    int count = (int) Math.min(wantedSplits, pieces.size());
    long[] loads = new long[count];
    int[] splitOf = new int[pieces.size()];
    PriorityQueue<Integer> lightest =
        new PriorityQueue<>(
            Comparator.<Integer>comparingLong(split -> loads[split]).thenComparing(split -> split));
    List<List<Piece>> dealt = new ArrayList<>();
    for (int split = 0; split < count; split++) {
      lightest.add(split);
      dealt.add(new ArrayList<>());
    }
    for (int piece : largestFirst(pieces)) {
      int split = lightest.remove();
      splitOf[piece] = split;
      loads[split] += pieces.get(piece).length() + OPENING_COST;
      lightest.add(split);
    }
    for (int piece = 0; piece < splitOf.length; piece++) {
      dealt.get(splitOf[piece]).add(pieces.get(piece));
    }
    return dealt.stream().map(Split::new).collect(Collectors.toList());
  }

  private static List<Integer> largestFirst(List<Piece> pieces) {
    return IntStream.range(0, pieces.size())
        .boxed()
        .sorted(Comparator.comparingLong(piece -> -pieces.get(piece).length()))
        .collect(Collectors.toList());
  }
}

package mrtwins.tally;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import mrtwins.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Finds the run with the lowest word, in a binary tree whose leaves are the runs. Each node knows
 * the winner below it, and the loser's {@link Distance} from that. Where two runs have the same
 * word, the loser hands over its count.
 */
final class Tournament {
  private @Nullable RunCursor[] runs = new RunCursor[1];
  private int[] winners = {0, 0};
  private long[] distances = new long[1];
  private final Deque<Integer> vacant = new ArrayDeque<>(Collections.singleton(0));
  private @Nullable RunCursor newest;

  @Nullable RunCursor lowest() {
    return runs[winners[1]];
  }

  /** The run wins against others at the same word, until another enters. */
  void enter(RunCursor run) {
    if (vacant.isEmpty()) {
      grow();
    }
    int leaf = vacant.pop();
    runs[leaf] = run;
    newest = run;
    for (int node = (runs.length + leaf) / 2; node > 0; node /= 2) {
      compare(node, 0);
    }
  }

  /** Moves the lowest run to its next word. */
  void advance() {
    int winner = winners[1];
    long distance = requireNonNull(runs[winner]).advance();
    if (distance == Distance.END) {
      runs[winner] = null;
      vacant.push(winner);
    }
    // The word just left has beaten each rival on this path, so all distances are from it.
    for (int child = runs.length + winner; child > 1; child >>= 1) {
      int node = child >> 1;
      long rival = distances[node];
      if (rival == distance && distance != Distance.END) {
        winner = compare(node, Distance.sharedBytes(distance));
      } else {
        long loses = (rival - distance) >> 63; // A mask, as no branch could be foreseen.
        long swap = (rival ^ distance) & loses;
        distances[node] = rival ^ swap;
        distance ^= swap;
        winner ^= (winner ^ winners[child ^ 1]) & (int) loses;
        winners[node] = winner;
      }
    }
  }

  /** Decides a node by its two words, whose first {@code known} bytes are equal. */
  private int compare(int node, int known) {
    RunCursor left = runs[winners[2 * node]];
    RunCursor right = runs[winners[2 * node + 1]];
    boolean leftWins = right == null;
    distances[node] = Distance.END;
    if (left != null && right != null) {
      int shorter = Math.min(left.length, right.length);
      int from = Math.min(known, shorter);
      int shared = from + Bytes.commonPrefix(left.word, from, right.word, from, shorter - from);
      if (shared == left.length && shared == right.length) {
        leftWins = right != newest;
        (leftWins ? left : right).count = left.count + right.count;
        (leftWins ? right : left).count = 0;
        distances[node] = Distance.NONE;
      } else {
        long ofLeft = Distance.of(left.word, left.length, shared);
        long ofRight = Distance.of(right.word, right.length, shared);
        leftWins = ofLeft < ofRight;
        distances[node] = Math.max(ofLeft, ofRight);
      }
    }
    winners[node] = winners[2 * node + (leftWins ? 0 : 1)];
    return winners[node];
  }

  private void grow() {
    int leaves = 2 * runs.length;
    for (int leaf = leaves - 1; leaf >= runs.length; leaf--) {
      vacant.push(leaf);
    }
    runs = Arrays.copyOf(runs, leaves);
    distances = new long[leaves];
    winners = new int[2 * leaves];
    for (int leaf = 0; leaf < leaves; leaf++) {
      winners[leaves + leaf] = leaf;
    }
    for (int node = leaves - 1; node > 0; node--) {
      compare(node, 0);
    }
  }
}

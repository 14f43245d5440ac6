package mrtwins.job;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import mrtwins.input.BlockReader;
import mrtwins.input.Inputs;
import mrtwins.input.Piece;
import mrtwins.input.Refusal;
import mrtwins.input.Split;
import mrtwins.input.SplitPlanner;
import mrtwins.output.Workspace;
import mrtwins.shuffle.CutPoints;
import mrtwins.shuffle.Partitions;
import mrtwins.text.Tokenizer;
import org.apache.hadoop.conf.Configuration;

/** Makes a job's plan: splits and partitions. The same files and settings give the same plan. */
public final class Planner {
  private static final String MAX_SPLIT_BYTES = "mapreduce.input.fileinputformat.split.maxsize";
  private static final int MAX_PIECES = 1_000_000;
  private static final int SAMPLES_PER_REDUCER = 8;
  private static final int MAX_SAMPLES = 128;
  private static final int SAMPLE_BYTES = 4 << 10;

  private final Configuration base;
  private final Layout layout;
  private final Workspace workspace;

  public Planner(Configuration base, Layout layout, Workspace workspace) {
    this.base = base;
    this.layout = layout;
    this.workspace = workspace;
  }

  /** {@code hashPartitions} is the user's number of reducers, if any. */
  public JobPlan plan(
      JobSpec spec, Inputs inputs, List<String> stopLines, OptionalInt hashPartitions)
      throws IOException {
    Configuration conf = new Configuration(base);
    spec.store(conf);
    StopWords.ship(stopLines, workspace.newFile("cache"), conf);

    long splitBytes = conf.getLongBytes(MAX_SPLIT_BYTES, 0);
    if (splitBytes > 0 && inputs.bytes() / splitBytes > MAX_PIECES) {
      throw new Refusal(MAX_SPLIT_BYTES + " would give over a million map tasks. Raise it.");
    }
    long pieceBytes = splitBytes > 0 ? splitBytes : layout.pieceBytes(inputs);
    List<Piece> pieces = SplitPlanner.cut(inputs.files, pieceBytes, spec.decoding, conf);
    List<Split> splits =
        splitBytes > 0
            ? SplitPlanner.deal(pieces, (Math.max(1, inputs.bytes()) - 1) / splitBytes + 1)
            : layout.group(pieces, spec, pieceBytes);
    Split.store(splits, workspace.newFile("splits"), conf);
    conf.setInt("mapreduce.job.maps", splits.size());

    int reducers = hashPartitions.orElse(layout.reducers(inputs.bytes()));
    Partitions partitions =
        hashPartitions.isPresent() || reducers == 1
            ? Partitions.hashed(reducers)
            : sample(spec, inputs, spec.tokenizer(stopLines), reducers).choose(reducers);
    partitions.store(conf);
    return new JobPlan(conf);
  }

  /** Reads a little from evenly spaced places. */
  private CutPoints sample(JobSpec spec, Inputs inputs, Tokenizer tokenizer, int reducers)
      throws IOException {
    CutPoints sample = new CutPoints();
    long stride = inputs.bytes() / Math.min(MAX_SAMPLES, SAMPLES_PER_REDUCER * reducers) + 1;
    long passed = 0;
    long next = 0;
    for (Piece piece : SplitPlanner.cut(inputs.files, stride, spec.decoding, base)) {
      passed += piece.length();
      if (passed > next) {
        next = (passed + stride - 1) / stride * stride;
        if (!sampleStart(piece.shortenedTo(SAMPLE_BYTES), spec, tokenizer, sample)) {
          sampleStart(piece, spec, tokenizer, sample); // Lines are long here.
        }
      }
    }
    return sample;
  }

  /** Tells whether any line starts in the piece. */
  private boolean sampleStart(Piece piece, JobSpec spec, Tokenizer tokenizer, CutPoints sample)
      throws IOException {
    try (BlockReader blocks =
        new BlockReader(Collections.singletonList(piece), spec.decoding, tokenizer, base)) {
      boolean found = blocks.next();
      if (found) {
        tokenizer.words(blocks.bytes(), Math.min(SAMPLE_BYTES, blocks.length()), sample::observe);
      }
      return found;
    }
  }
}

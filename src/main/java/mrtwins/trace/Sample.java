package mrtwins.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mrtwins.input.Split;
import mrtwins.input.SplitReader;
import mrtwins.job.JobPlan;
import mrtwins.observe.Watch;
import mrtwins.text.Tokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/**
 * The keys to follow through a job: all of a small input, else those of each split's first lines.
 *
 * @param lines how many lines of each split to show
 */
record Sample(Set<String> keys, int lines, boolean complete) {
  private static final int MAX_LINES = 60;
  private static final int MAX_PAIRS = 200;
  private static final int SAMPLE_LINES = 12;
  private static final int SAMPLE_KEYS = 24;

  static Sample of(JobPlan plan, List<String> stopLines) throws IOException {
    List<Split> splits = Split.load(plan.conf);
    Tokenizer tokenizer = plan.spec.tokenizer(stopLines);
    List<List<String>> lines = new ArrayList<>();
    for (Split split : splits) {
      if (lines.size() <= MAX_LINES) {
        lines.addAll(keysByLine(plan, split, tokenizer, MAX_LINES + 1));
      }
    }
    if (lines.size() <= MAX_LINES && lines.stream().mapToInt(List::size).sum() <= MAX_PAIRS) {
      return new Sample(
          lines.stream().flatMap(List::stream).collect(Collectors.toSet()), MAX_LINES, true);
    }
    List<Split> sampled = splits.subList(0, Math.min(splits.size(), SAMPLE_KEYS));
    int linesEach = Math.max(3, SAMPLE_LINES / sampled.size());
    Set<String> keys = new HashSet<>();
    for (Split split : sampled) {
      // Further than the lines shown, in case those are blank.
      keysByLine(plan, split, tokenizer, MAX_LINES).stream()
          .flatMap(List::stream)
          .distinct()
          .limit(SAMPLE_KEYS / sampled.size())
          .forEach(keys::add);
    }
    return new Sample(keys, linesEach, false);
  }

  private static List<List<String>> keysByLine(
      JobPlan plan, Split split, Tokenizer tokenizer, int limit) throws IOException {
    List<List<String>> lines = new ArrayList<>();
    Text line = new Text();
    try (SplitReader reader = plan.spec.reader(split, plan.conf)) {
      while (lines.size() < limit && reader.next(new LongWritable(), line)) {
        List<String> keys = new ArrayList<>();
        line.append(new byte[] {'\n'}, 0, 1); // An empty line is a key of dedup.
        tokenizer.words(
            line.getBytes(),
            line.getLength(),
            (text, from, to) -> {
              if (keys.size() <= MAX_PAIRS) {
                keys.add(Watch.shorten(text, from, to));
              }
            });
        lines.add(keys);
      }
    }
    return lines;
  }
}

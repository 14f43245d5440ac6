package mrtwins.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import mrtwins.input.Decoding;
import mrtwins.input.Split;
import mrtwins.input.SplitReader;
import mrtwins.text.TextRules;
import mrtwins.text.Tokenizer;
import mrtwins.text.TokenizerName;
import org.apache.hadoop.conf.Configuration;

/** What to compute. It travels to the tasks in the job's configuration. */
public final class JobSpec {
  private static final String KIND = "mrtwins.job";
  private static final String COMBINER = "mrtwins.combiner";
  private static final String TOKENIZER = "mrtwins.tokenizer";
  private static final String ARGUMENT = "mrtwins.tokenizer.argument";
  private static final String LOWERCASE = "mrtwins.lowercase";
  private static final String STRIP_PUNCTUATION = "mrtwins.strip-punctuation";
  private static final String ENCODING = "mrtwins.encoding";
  private static final String KEEP_INVALID = "mrtwins.keep-invalid-bytes";
  private static final String MIN_COUNT = "mrtwins.min-count";

  public final JobKind kind;
  public final CombinerMode combiner;
  public final TextRules rules;
  public final Decoding decoding;
  public final long minCount;

  public JobSpec(
      JobKind kind, CombinerMode combiner, TextRules rules, Decoding decoding, long minCount) {
    this.kind = kind;
    this.combiner = combiner;
    this.rules = rules;
    this.decoding = decoding;
    this.minCount = minCount;
  }

  public static JobSpec load(Configuration conf) {
    TextRules rules =
        new TextRules(
            conf.getEnum(TOKENIZER, TokenizerName.WORDS),
            new String(Base64.getDecoder().decode(conf.get(ARGUMENT, "")), UTF_8),
            conf.getBoolean(LOWERCASE, false),
            conf.getBoolean(STRIP_PUNCTUATION, false));
    return new JobSpec(
        conf.getEnum(KIND, JobKind.COUNT),
        conf.getEnum(COMBINER, CombinerMode.COMBINER),
        rules,
        new Decoding(
            Charset.forName(conf.get(ENCODING, "UTF-8")), conf.getBoolean(KEEP_INVALID, false)),
        conf.getLong(MIN_COUNT, 1));
  }

  void store(Configuration conf) {
    conf.setEnum(KIND, kind);
    conf.setEnum(COMBINER, combiner);
    conf.setEnum(TOKENIZER, rules.tokenizer);
    // Encoded, because XML has no control characters and Hadoop expands ${...}.
    conf.set(ARGUMENT, Base64.getEncoder().encodeToString(rules.argument.getBytes(UTF_8)));
    conf.setBoolean(LOWERCASE, rules.lowercase);
    conf.setBoolean(STRIP_PUNCTUATION, rules.stripPunctuation);
    conf.set(ENCODING, decoding.charset.name());
    conf.setBoolean(KEEP_INVALID, decoding.keepInvalid);
    conf.setLong(MIN_COUNT, minCount);
  }

  public boolean isTuned() {
    return combiner == CombinerMode.IN_MAPPER;
  }

  public Tokenizer tokenizer(List<String> stopLines) {
    return kind == JobKind.DEDUP ? Tokenizer.lines() : Tokenizer.of(rules, stopLines);
  }

  /** The records that its mapper takes. */
  public SplitReader reader(Split split, Configuration conf) {
    return new SplitReader(split, decoding, tokenizer(Collections.emptyList()), isTuned(), conf);
  }
}

package mrtwins.bench;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.input.Decoding;
import mrtwins.input.Inputs;
import mrtwins.input.Locations;
import mrtwins.input.Refusal;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobSpec;
import mrtwins.job.Names;
import mrtwins.output.Parts;
import mrtwins.results.Race;
import mrtwins.run.Failures;
import mrtwins.run.Session;
import mrtwins.text.TextRules;
import mrtwins.text.TokenizerName;
import mrtwins.timing.TaskTimes;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Races whole processes. One gets a time only if its output is right and equal to the others'. */
public final class PeerRace {
  /** A tool that has taken this long runs no more: at such a gap, repeats add nothing. */
  private static final double ENOUGH_SECONDS = 25;

  private final Session session;
  private final Entrants entrants;
  private final int runs;

  public PeerRace(
      Session session,
      Set<Peer> peers,
      List<CombinerMode> modes,
      @Nullable File confDir,
      int runs) {
    this.session = session;
    this.entrants = new Entrants(session, peers, modes, confDir);
    this.runs = runs;
  }

  /** On the user's files or, given none, on the standard corpora. */
  public List<Race.Entry> run(List<String> names, List<JobKind> jobs) throws IOException {
    List<Race.Entry> entries = new ArrayList<>();
    List<String> corpora = names.isEmpty() ? standardCorpora() : names;
    for (String name : corpora) {
      Inputs inputs = session.find(List.of(name));
      if (inputs.files.size() != 1) {
        throw new Refusal(
            name + " is several files, and not every peer reads those. Join them into one.");
      }
      for (JobKind kind : jobs) {
        if (!names.isEmpty()
            || kind == JobKind.COUNT
            || name.matches(".*(linux|prose-once)\\.txt")) {
          entries.addAll(
              race(
                  kind,
                  inputs,
                  "%s, %s (%s)"
                      .formatted(
                          Names.of(kind),
                          new File(name).getName(),
                          Display.size((double) inputs.bytes()))));
        }
      }
    }
    return entries;
  }

  private List<String> standardCorpora() throws IOException {
    File folder = new PeerPrograms(session).corpora().toFile();
    return Stream.of("two-lines.txt", "prose-once.txt", "prose.txt", "linux.txt")
        .map(name -> "file:" + new File(folder, name))
        .toList();
  }

  /**
   * Round by round, so that a slow spell of the machine falls on all alike; and shuffled, since a
   * process is slower after one that has used much memory.
   */
  private List<Race.Entry> race(JobKind kind, Inputs inputs, String work) throws IOException {
    Map<Entrants.Entrant, Race.Entry> entries = new LinkedHashMap<>();
    for (Entrants.Entrant one : entrants.of(kind, inputs.files.get(0).path)) {
      entries.put(
          one, new Race.Entry(work, one.name(), one.peer(), one.threads(), List.of(), 0, null));
    }
    Judge judge = new Judge(kind, inputs);
    for (int round = 1; round <= runs && !entries.isEmpty(); round++) {
      session.console.note(work + ": round " + round + " of " + runs + "...");
      var order = new ArrayList<>(entries.entrySet());
      if (round > 1) { // In the first, a peer's output is the one that the others must equal.
        Collections.shuffle(order);
      }
      for (var entry : order) {
        Race.Entry soFar = entry.getValue();
        if (soFar.failure() == null
            && soFar.seconds().stream().mapToDouble(time -> time).sum() < ENOUGH_SECONDS) {
          entry.setValue(runOnce(entry.getKey(), soFar, judge));
        }
      }
    }
    return List.copyOf(entries.values());
  }

  private Race.Entry runOnce(Entrants.Entrant entrant, Race.Entry soFar, Judge judge)
      throws IOException {
    Path output = session.storage.scratch();
    String outputName =
        Locations.isLocal(output) ? Locations.toFile(output).getPath() : output.toString();
    File log = session.workspace.newFile("log");
    ProcessBuilder program =
        new ProcessBuilder(
            entrant.command().stream()
                .map(arg -> arg.equals(Entrants.OUTPUT) ? outputName : arg)
                .toList());
    long peak = soFar.peakBytes();
    long start = System.nanoTime();
    Process process = Programs.start(program, log, session);
    try {
      while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
        peak = Math.max(peak, TaskTimes.peakBytesOf(Long.toString(process.pid())));
      }
    } catch (InterruptedException e) {
      throw Failures.interrupted(e);
    }
    double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1e3;
    Optional<String> fault =
        process.exitValue() == 0
            ? judge.faultIn(new Parts(output, session.conf), entrant)
            : Optional.of(Programs.lastWords(log));
    output.getFileSystem(session.conf).delete(output, true);
    List<Double> times =
        fault.isPresent()
            ? List.of()
            : Stream.concat(soFar.seconds().stream(), Stream.of(seconds)).toList();
    return new Race.Entry(
        soFar.work(), soFar.name(), soFar.peer(), soFar.threads(), times, peak, fault.orElse(null));
  }

  /** The first output that agrees with the independent count sets the bytes for all later ones. */
  private final class Judge {
    private final JobKind kind;
    private final Inputs inputs;
    private final Map<Boolean, String> digests = new HashMap<>();
    private @Nullable Fingerprint right;

    Judge(JobKind kind, Inputs inputs) {
      this.kind = kind;
      this.inputs = inputs;
    }

    Optional<String> faultIn(Parts parts, Entrants.Entrant entrant) throws IOException {
      MessageDigest sha = DigestUtils.getSha256Digest();
      parts.copyTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha));
      String digest =
          HexFormat.of().formatHex(sha.digest())
              + (entrant.hashed() ? parts.files().stream().map(part -> part.length).toList() : "");
      if (digests.containsKey(entrant.hashed())) {
        return digest.equals(digests.get(entrant.hashed()))
            ? Optional.empty()
            : Optional.of("Wrong output: its bytes differ from those of the first right one.");
      }
      if (right == null) {
        JobSpec spec =
            new JobSpec(
                kind,
                CombinerMode.NONE,
                TextRules.plain(TokenizerName.WHITESPACE),
                Decoding.STRICT_UTF_8,
                1);
        right = Fingerprint.ofInput(spec, inputs, session.conf);
      }
      Optional<String> fault = right.faultIn(parts, kind);
      if (fault.isEmpty()) {
        digests.put(entrant.hashed(), digest);
      }
      return fault;
    }
  }
}

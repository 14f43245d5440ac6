import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * How much faster is the tuned path than Hadoop's own WordCount, whole process against whole
 * process? A run gets a time only if its bytes equal a peer's. Started by race.sh.
 */
public final class Race {
  private static final String WORD_COUNT = "Hadoop WordCount";
  private static final String TUNED = "Hadoop WordCount, tuned, 3 reducers";
  private static final String SORT = "sort -u";
  private static final List<String> APIS = List.of("legacy", "modern");
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final Path work;
  private final Path output;

  /** {@code oracle} names the entrant whose bytes this one must give; {@code byPart}, per file. */
  private record Entrant(String name, String oracle, boolean byPart, List<String> command) {}

  private record Run(double seconds, long peakBytes) {}

  private Race(Path work) {
    this.work = work;
    this.output = work.resolve("output");
  }

  public static void main(String[] args) throws Exception {
    Race race = new Race(Path.of(args[0]).toAbsolutePath());
    int rounds = Integer.parseInt(args[1]);
    List<String> modes = List.of(args[2].split(","));
    race.run("count, two-lines.txt", race.counters("two-lines.txt", modes), 5 * rounds);
    for (String corpus : List.of("prose.txt", "linux.txt")) {
      race.run("count, " + corpus, race.counters(corpus, modes), rounds);
      race.run("dedup, " + corpus, race.deduplicators(corpus, modes), rounds);
    }
  }

  private List<Entrant> counters(String corpus, List<String> modes) {
    List<Entrant> entrants = new ArrayList<>();
    entrants.add(new Entrant(WORD_COUNT, WORD_COUNT, false, wordCount(corpus)));
    List<String> tuned =
        wordCount(
            corpus,
            "-Dmapreduce.job.reduces=3",
            "-Dmapreduce.local.map.tasks.maximum=" + CORES,
            "-Dmapreduce.local.reduce.tasks.maximum=" + CORES,
            "-Dmapreduce.task.io.sort.mb=256",
            "-Dmapreduce.client.progressmonitor.pollinterval=10");
    entrants.add(new Entrant(TUNED, TUNED, true, tuned));
    for (String api : APIS) {
      for (String mode : modes) {
        String job = "count --tokenizer whitespace --api " + api + " --combiner " + mode;
        String name = api + ", " + mode;
        if (mode.equals("in-mapper")) {
          entrants.add(new Entrant(name, WORD_COUNT, false, twin("", job, corpus)));
          entrants.add(
              new Entrant(name + ", -Xmx512m", WORD_COUNT, false, twin("-Xmx512m", job, corpus)));
        }
        entrants.add(
            new Entrant(
                name + ", 3 reducers", TUNED, true, twin("", job + " --partitions 3", corpus)));
      }
    }
    return entrants;
  }

  private List<Entrant> deduplicators(String corpus, List<String> modes) {
    String script =
        "mkdir \"$1\" && LC_ALL=C exec sort -u --parallel=" + CORES + " -o \"$1/part-0\" \"$0\"";
    List<Entrant> entrants = new ArrayList<>();
    entrants.add(
        new Entrant(
            SORT, SORT, false, List.of("sh", "-c", script, input(corpus), output.toString())));
    for (String api : APIS) {
      for (String mode : modes) {
        String job = "dedup --api " + api + " --combiner " + mode;
        entrants.add(new Entrant(api + ", " + mode, SORT, false, twin("", job, corpus)));
      }
      entrants.add(
          new Entrant(
              api + ", in-mapper, -Xmx512m",
              SORT,
              false,
              twin("-Xmx512m", "dedup --api " + api, corpus)));
    }
    return entrants;
  }

  private List<String> wordCount(String corpus, String... settings) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-cp", "target/lib/*" + File.pathSeparator + work.resolve("peers") + "/*"));
    command.add("org.apache.hadoop.examples.WordCount");
    command.add("-Dhadoop.tmp.dir=" + work.resolve("hadoop"));
    command.add("-Dmapreduce.jobtracker.staging.root.dir=" + work.resolve("hadoop"));
    command.addAll(List.of(settings));
    command.addAll(List.of(input(corpus), output.toString()));
    return command;
  }

  private List<String> twin(String javaOptions, String job, String corpus) {
    List<String> command = new ArrayList<>(List.of("env", "JAVA_OPTS=" + javaOptions, "./run.sh"));
    command.addAll(List.of(job.split(" ")));
    command.addAll(List.of(input(corpus), "-o", output.toString()));
    return command;
  }

  private String input(String corpus) {
    return work.resolve(corpus).toString();
  }

  /** Round by round, so that a slow spell of the machine falls on all entrants alike. */
  private void run(String title, List<Entrant> entrants, int rounds) throws Exception {
    Map<String, List<Run>> runs = new LinkedHashMap<>();
    Map<String, String> digests = new HashMap<>();
    for (int round = 0; round < rounds; round++) {
      for (Entrant entrant : entrants) {
        Run run = time(entrant.command());
        String digest = digest(entrant.byPart());
        if (!digests.computeIfAbsent(entrant.oracle(), unused -> digest).equals(digest)) {
          throw new IOException(
              title + ": " + entrant.name() + " differs from " + entrant.oracle());
        }
        runs.computeIfAbsent(entrant.name(), unused -> new ArrayList<>()).add(run);
      }
    }
    report(title, runs, entrants.stream().map(Entrant::oracle).distinct().toList());
  }

  private Run time(List<String> command) throws IOException, InterruptedException {
    delete(output);
    delete(work.resolve("hadoop"));
    Path log = work.resolve("last-run.log");
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    long peak = 0;
    while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peakBytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(command + " failed; see " + log);
    }
    return new Run(seconds, peak);
  }

  private static long peakBytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }

  private String digest(boolean byPart) throws IOException, GeneralSecurityException {
    MessageDigest sha = MessageDigest.getInstance("SHA-256");
    StringBuilder sizes = new StringBuilder();
    try (Stream<Path> files = Files.list(output)) {
      for (Path part :
          files
              .filter(file -> file.getFileName().toString().startsWith("part-"))
              .sorted()
              .toList()) {
        try (InputStream in = Files.newInputStream(part)) {
          sizes
              .append(in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha)))
              .append(' ');
        }
      }
    }
    return (byPart ? sizes : "") + HexFormat.of().formatHex(sha.digest());
  }

  private static void report(String title, Map<String, List<Run>> runs, List<String> peers) {
    System.out.printf("%n| %s | Median s | Range s | Peak MB |", title);
    peers.forEach(peer -> System.out.printf(" Speed against %s |", peer));
    System.out.printf("%n|---|%s%n", "--:|".repeat(3 + peers.size()));
    runs.forEach(
        (name, own) -> {
          double[] seconds = sortedSeconds(own);
          long peak = own.stream().mapToLong(Run::peakBytes).max().orElseThrow();
          System.out.printf(
              "| %s | %.2f | %.2f to %.2f | %d |",
              name, median(own), seconds[0], seconds[seconds.length - 1], peak / 1_000_000);
          peers.forEach(peer -> System.out.printf(" %.1f |", median(runs.get(peer)) / median(own)));
          System.out.println();
        });
  }

  private static double median(List<Run> runs) {
    double[] seconds = sortedSeconds(runs);
    return (seconds[seconds.length / 2] + seconds[(seconds.length - 1) / 2]) / 2;
  }

  private static double[] sortedSeconds(List<Run> runs) {
    return runs.stream().mapToDouble(Run::seconds).sorted().toArray();
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}

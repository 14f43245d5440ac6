package mrtwins.bench;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import mrtwins.command.Api;
import mrtwins.input.Locations;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.Names;
import mrtwins.run.Installation;
import mrtwins.run.Session;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The command of each tool for one piece of work, each in the fastest form known to give its bytes.
 */
final class Entrants {
  static final String OUTPUT = "{output}";
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int HASHED_PARTS = 3;

  private final Session session;
  private final Set<Peer> peers;
  private final List<CombinerMode> modes;
  private final @Nullable File confDir;
  private final PeerPrograms programs;

  /** A {@code hashed} output is compared part by part; any other, with its parts joined. */
  record Entrant(String name, boolean peer, int threads, boolean hashed, List<String> command) {}

  Entrants(Session session, Set<Peer> peers, List<CombinerMode> modes, @Nullable File confDir) {
    this.session = session;
    this.peers = peers;
    this.modes = modes;
    this.confDir = confDir;
    this.programs = new PeerPrograms(session);
  }

  /** Peers come first. On a cluster, only Hadoop's WordCount is one. */
  List<Entrant> of(JobKind kind, Path input) throws IOException {
    // The first start on a Java fills the launcher's cache, which must not be timed.
    Programs.run("Starting the twins", launcher("", List.of("--version")), session);
    List<Entrant> all = new ArrayList<>();
    String file = confDir == null ? Locations.toFile(input).getPath() : input.toString();
    if (kind == JobKind.COUNT && peers.contains(Peer.WORDCOUNT)) {
      all.add(
          new Entrant(
              "Hadoop WordCount", true, confDir == null ? 1 : CORES, false, wordCount(file)));
    }
    if (confDir == null) {
      addLocalPeers(kind, file, all);
    }
    boolean anyHashed = all.stream().anyMatch(Entrant::hashed);
    for (CombinerMode mode : all.isEmpty() ? List.<CombinerMode>of() : modes) {
      for (Api api : Api.values()) {
        String name =
            "Twins, "
                + Names.of(api)
                + (mode == CombinerMode.IN_MAPPER ? "" : ", " + Names.of(mode));
        List<String> job =
            List.of(Names.of(kind), "--api", Names.of(api), "--combiner", Names.of(mode), file);
        all.add(new Entrant(name, false, CORES, false, twin(kind, "", job)));
        if (anyHashed) {
          all.add(
              new Entrant(
                  name + ", 3 reducers",
                  false,
                  CORES,
                  true,
                  twin(kind, "", job, "--partitions", "" + HASHED_PARTS)));
        }
        if (confDir == null && mode == CombinerMode.IN_MAPPER) {
          all.add(
              new Entrant(
                  name + ", 512 MB heap", false, CORES, false, twin(kind, "-Xmx512m", job)));
        }
      }
    }
    return all;
  }

  private void addLocalPeers(JobKind kind, String file, List<Entrant> all) throws IOException {
    if (kind == JobKind.COUNT && peers.contains(Peer.WORDCOUNT)) {
      List<String> tuned =
          wordCount(
              file,
              "-Dmapreduce.job.reduces=" + HASHED_PARTS,
              "-Dmapreduce.local.map.tasks.maximum=" + CORES,
              "-Dmapreduce.local.reduce.tasks.maximum=" + CORES,
              "-Dmapreduce.task.io.sort.mb=" + Math.min(256, 1 + new File(file).length() / 100_000),
              "-Dmapreduce.client.progressmonitor.pollinterval=10");
      all.add(new Entrant("Hadoop WordCount, tuned, 3 reducers", true, CORES, true, tuned));
    }
    if (peers.contains(Peer.DUCKDB)) {
      all.add(
          new Entrant(
              "DuckDB",
              true,
              CORES,
              false,
              java(
                  "-cp",
                  programs.classPath(Peer.DUCKDB, "DuckDbJob"),
                  "DuckDbJob",
                  Names.of(kind),
                  file,
                  OUTPUT)));
    }
    if (peers.contains(Peer.SPARK)) {
      List<String> spark =
          java(
              "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
              "-XX:+UseParallelGC",
              "-cp",
              programs.classPath(Peer.SPARK, "SparkJob"),
              "SparkJob",
              Names.of(kind),
              file,
              OUTPUT);
      all.add(new Entrant("Spark", true, CORES, false, spark));
    }
    if (kind == JobKind.DEDUP && peers.contains(Peer.SORT)) {
      String script =
          "mkdir \"$1\" && LC_ALL=C exec sort -u -S 25% --parallel="
              + CORES
              + " -o \"$1/part-0\" \"$0\"";
      all.add(
          new Entrant("sort -u", true, CORES, false, List.of("sh", "-c", script, file, OUTPUT)));
    }
  }

  private List<String> wordCount(String file, String... settings) throws IOException {
    String site = confDir == null ? "" : confDir + File.pathSeparator;
    String classPath =
        site
            + new File(Installation.file("lib"), "*")
            + File.pathSeparator
            + programs.classPath(Peer.WORDCOUNT, null);
    List<String> command = java("-cp", classPath, "org.apache.hadoop.examples.WordCount");
    if (confDir == null) {
      command.add("-Dhadoop.tmp.dir=" + session.workspace.folder());
      command.add("-Dmapreduce.jobtracker.staging.root.dir=" + session.workspace.folder());
    }
    Collections.addAll(command, settings);
    command.addAll(session.settings.genericOptions);
    Collections.addAll(command, file, OUTPUT);
    return command;
  }

  private List<String> twin(JobKind kind, String javaOptions, List<String> job, String... more) {
    List<String> command = launcher(javaOptions, job);
    command.addAll(kind == JobKind.COUNT ? List.of("--tokenizer", "whitespace") : List.of());
    command.addAll(confDir == null ? List.of("--local") : List.of("--conf-dir", confDir.getPath()));
    Collections.addAll(command, more);
    command.addAll(session.settings.genericOptions);
    Collections.addAll(command, "-o", OUTPUT);
    return command;
  }

  private static List<String> launcher(String javaOptions, List<String> args) {
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        "env",
        "JAVA_HOME=" + System.getProperty("java.home"),
        "JAVA_OPTS=" + javaOptions,
        Installation.launcher().toString());
    command.addAll(args);
    return command;
  }

  private List<String> java(String... args) {
    List<String> command =
        new ArrayList<>(List.of(Programs.JAVA, "-Djava.io.tmpdir=" + session.workspace.folder()));
    Collections.addAll(command, args);
    return command;
  }
}

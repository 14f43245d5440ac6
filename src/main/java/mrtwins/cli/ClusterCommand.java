package mrtwins.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mrtwins.cluster.Cluster;
import mrtwins.cluster.ClusterFolder;
import mrtwins.command.Program;
import mrtwins.console.Console;
import mrtwins.console.Display;
import mrtwins.console.Table;
import mrtwins.input.Refusal;
import mrtwins.local.HadoopLog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** HDFS and YARN on this machine. */
@Command(
    name = "cluster",
    description = "Runs HDFS and YARN on this machine, reachable only from it.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExample:",
      "  mrtwins cluster start --workers 3",
      "  eval \"$(mrtwins cluster env)\""
    })
final class ClusterCommand {
  @Option(
      names = "--dir",
      paramLabel = "DIR",
      scope = CommandLine.ScopeType.INHERIT,
      description = "The cluster's folder. Default: ~/.mrtwins/cluster.")
  private @Nullable String dir;

  @Option(
      names = "--verbose",
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show Hadoop's log, and stack traces.")
  private boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private final Console console;

  ClusterCommand(Console console) {
    this.console = console;
  }

  @Command(
      name = "start",
      description = "Starts the daemons. HDFS keeps its data from last time.",
      footer = "%nExample:%n  mrtwins cluster start --workers 3 --ha")
  int start(
      @Option(
              names = "--workers",
              paramLabel = "N",
              description = "How many DataNodes and NodeManagers. Default: 2, or as before.")
          @Nullable Integer workers,
      @Option(names = "--ha", description = "Two NameNodes under one nameservice.") boolean ha,
      @Option(
              names = "--free-ports",
              description = "Any free ports, instead of 9000, 9870, 8032, 8088 and 19888.")
          boolean freePorts,
      @Option(
              names = "-D",
              paramLabel = "KEY=VALUE",
              description = "Add a property to the site files, for this start.")
          @Nullable Map<String, String> properties)
      throws IOException {
    Cluster cluster = cluster();
    long start = System.nanoTime();
    console.note("Starting HDFS and YARN in " + cluster.folder.root() + "...");
    cluster.start(
        new Cluster.Request(
            workers, ha, freePorts, properties == null ? Map.of() : properties, false));
    console.print(
        "The cluster is up, after "
            + Display.seconds(Duration.ofNanos(System.nanoTime() - start))
            + ".\n\n");
    printAddresses(cluster);
    console.print(
        """

        Next, point this shell at it, and run a job:
          eval "$(%1$s cluster env%2$s)"
          %1$s count file:%3$s
        To end:
          %1$s cluster stop%2$s; unset HADOOP_CONF_DIR
        """
            .formatted(
                quoted(Program.NAME),
                dir == null ? "" : " --dir " + cluster.folder.root(),
                quoted(Main.samples("hello"))));
    return 0;
  }

  @Command(
      name = "status",
      description = "Says which daemons run. Exits 1 unless all do.",
      footer = "%nExample:%n  mrtwins cluster status --json")
  int status(@Option(names = "--json", description = "Print it as JSON.") boolean json)
      throws IOException {
    Cluster cluster = cluster();
    List<Cluster.State> states = cluster.status();
    long running = states.stream().filter(state -> state.pid() != null).count();
    String verdict =
        running == 0 ? "stopped" : running == states.size() ? "running" : "partly running";
    if (json) {
      Map<String, Object> fields =
          Map.of(
              "state",
              verdict,
              "daemons",
              states,
              "addresses",
              running == 0 ? Map.of() : cluster.addresses());
      console.print(new ObjectMapper().valueToTree(new TreeMap<>(fields)).toPrettyString() + "\n");
    } else {
      console.print(
          "The cluster in "
              + Display.safe(cluster.folder.root().toString())
              + " is "
              + verdict
              + ".\n");
      if (running > 0) {
        printDaemons(cluster, states);
      }
    }
    return verdict.equals("running") ? 0 : 1;
  }

  @Command(
      name = "env",
      description = "Prints the line that points a shell at the cluster.",
      footer = "%nExample:%n  eval \"$(mrtwins cluster env)\"")
  int env() throws IOException {
    ClusterFolder folder = cluster().folder;
    if (!Files.isDirectory(folder.conf())) {
      throw new Refusal("There is no cluster in " + folder.root() + ". Run cluster start first.");
    }
    console.print("export HADOOP_CONF_DIR=" + quoted(folder.conf().toString()) + "\n");
    return 0;
  }

  @Command(
      name = "failover",
      description = "Makes the standby NameNode the active one.",
      footer = "%nExample:%n  mrtwins cluster failover")
  int failover() throws IOException {
    console.print(cluster().failover() + " is active.\n");
    return 0;
  }

  @Command(
      name = "stop",
      description = "Stops the daemons and their containers. The data stays.",
      footer = "%nExample:%n  mrtwins cluster stop")
  int stop() throws IOException {
    Cluster cluster = cluster();
    cluster.stop();
    console.print(
        "The cluster in " + Display.safe(cluster.folder.root().toString()) + " is stopped.\n");
    return 0;
  }

  private Cluster cluster() throws IOException {
    HadoopLog.install(verbose);
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return new Cluster(ClusterFolder.at(dir == null ? home + "/.mrtwins/cluster" : dir));
  }

  private void printDaemons(Cluster cluster, List<Cluster.State> states) throws IOException {
    Table table = new Table("llll");
    for (Cluster.State state : states) {
      table.add(
          "",
          state.name(),
          state.pid() == null ? "DOWN" : "pid " + state.pid(),
          state.pid() == null ? "see " + cluster.folder.logs() : state.detail());
    }
    console.print("\n" + table + "\n");
    printAddresses(cluster);
  }

  private void printAddresses(Cluster cluster) throws IOException {
    Table table = new Table("lll");
    cluster.addresses().forEach((name, address) -> table.add("", name, address));
    console.print(table.toString());
  }

  private static String quoted(String word) {
    return word.matches("[\\w/.@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

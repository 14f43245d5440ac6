package mrtwins.run;

import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mrtwins.input.Refusal;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.ApplicationClientProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.GetClusterMetricsRequest;
import org.apache.hadoop.yarn.client.ClientRMProxy;
import org.apache.hadoop.yarn.exceptions.YarnException;

/**
 * Asks the masters one question each, with little patience. Hadoop's clients retry for up to 15
 * minutes, which is right in the middle of a job but not before it.
 */
public final class Reachability {
  private static final Pattern NAME_NODE = Pattern.compile("hdfs://[^/]+");

  private Reachability() {}

  public static void checkFileSystem(Configuration conf) throws IOException {
    if (UserGroupInformation.isSecurityEnabled()
        && !UserGroupInformation.getCurrentUser().hasKerberosCredentials()
        && UserGroupInformation.getCurrentUser().getTokens().isEmpty()) {
      throw new Refusal(
          "This cluster uses Kerberos, and you have no valid ticket. Run kinit, then try again.");
    }
    checkFileSystem(FileSystem.getDefaultUri(conf), conf);
  }

  /** For paths that name a file system of their own, as {@code hdfs://host/path} does. */
  public static void checkNamedFileSystems(List<String> names, Configuration conf)
      throws IOException {
    Set<String> known =
        new HashSet<>(Collections.singleton(conf.get(FileSystem.FS_DEFAULT_NAME_KEY)));
    for (String name : names) {
      Matcher named = NAME_NODE.matcher(name);
      if (named.lookingAt() && known.add(named.group())) {
        checkFileSystem(new Path(named.group() + "/").toUri(), conf);
      }
    }
  }

  private static void checkFileSystem(URI uri, Configuration conf) throws IOException {
    try (FileSystem fs = FileSystem.newInstance(uri, impatient(conf))) {
      fs.exists(new Path("/"));
    } catch (IOException | IllegalArgumentException e) {
      throw Failures.orElse(
          e,
          "The NameNode at "
              + uri
              + " does not answer. Start HDFS, or correct the address; --local runs without the cluster of --conf-dir or HADOOP_CONF_DIR.");
    }
  }

  /** Gives the number of NodeManagers. */
  public static int checkResourceManager(Configuration conf) throws IOException {
    int nodes;
    try {
      nodes = livingNodeManagers(impatient(conf));
    } catch (IOException | YarnException | IllegalArgumentException e) {
      throw Failures.orElse(
          e,
          "The ResourceManager at "
              + conf.get("yarn.resourcemanager.address")
              + " does not answer. Start YARN, or correct yarn.resourcemanager.address; --local runs without a cluster.");
    }
    if (nodes == 0) {
      throw new Failures.Explained(
          "YARN has no living NodeManager, so the job would wait for ever. Start one.", null);
    }
    return nodes;
  }

  public static int livingNodeManagers(Configuration conf) throws IOException, YarnException {
    return ClientRMProxy.createRMProxy(conf, ApplicationClientProtocol.class)
        .getClusterMetrics(GetClusterMetricsRequest.newInstance())
        .getClusterMetrics()
        .getNumNodeManagers();
  }

  public static Configuration impatient(Configuration conf) {
    Configuration probe = new Configuration(conf);
    probe.setInt("ipc.client.connect.max.retries", 0);
    probe.setInt("ipc.client.connect.max.retries.on.timeouts", 0);
    probe.setInt("ipc.client.connect.timeout", 4000);
    probe.setInt("ipc.client.rpc-timeout.ms", 6000);
    probe.setInt("dfs.client.failover.max.attempts", 3);
    probe.setInt("yarn.client.failover-max-attempts", 3);
    probe.setInt("yarn.resourcemanager.connect.max-wait.ms", 1000);
    probe.setInt("yarn.resourcemanager.connect.retry-interval.ms", 500);
    return probe;
  }
}

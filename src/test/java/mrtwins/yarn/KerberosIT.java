package mrtwins.yarn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import org.apache.hadoop.minikdc.MiniKdc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** HDFS and YARN that ask for Kerberos, and a user who logs in with kinit. */
@Tag("full")
class KerberosIT {
  @Test
  void needsATicketAndThenRuns(@TempDir Path dir) throws Exception {
    Properties settings = MiniKdc.createConf();
    MiniKdc kdc = new MiniKdc(settings, Files.createDirectory(dir.resolve("kdc")).toFile());
    kdc.start();
    Path keytab = dir.resolve("keytab");
    String daemon = System.getProperty("user.name") + "/localhost";
    kdc.createPrincipal(keytab.toFile(), daemon, "HTTP/localhost", "student");
    Shell shell =
        new Shell(dir)
            .with("KRB5_CONFIG", kdc.getKrb5conf())
            .with("KRB5CCNAME", "FILE:" + dir.resolve("ticket"));
    try (TestCluster cluster = new TestCluster(shell)) {
      shell.run("kinit -kt " + keytab + " " + daemon).succeeded();
      cluster.start("--workers 1 " + secured(daemon + "@" + kdc.getRealm(), keytab));
      String count =
          "mrtwins count file:"
              + Shell.PROJECT
              + "/inputs/hello -o /tmp/out "
              + containersWithoutNativeCode(shell, cluster);

      shell.run("kdestroy; " + count).refused("Kerberos", "kinit");
      shell.run("kinit -kt " + keytab + " student && " + count).succeeded();
      shell
          .run("mrtwins fs -cat /tmp/out/part-r-00000")
          .counted("Bye=1 Goodbye=1 Hadoop=2 Hello=2 World=2");
      assertThat(shell.run("mrtwins fs -stat %u /tmp/out/part-r-00000").out())
          .isEqualTo("student\n");
    } finally {
      kdc.stop();
    }
  }

  private static String secured(String principal, Path keytab) {
    List<String> properties =
        new ArrayList<>(
            List.of(
                "hadoop.security.authentication=kerberos",
                "dfs.block.access.token.enable=true",
                "ignore.secure.ports.for.testing=true"));
    for (String name :
        List.of(
            "dfs.namenode.kerberos",
            "dfs.datanode.kerberos",
            "yarn.resourcemanager",
            "yarn.nodemanager",
            "mapreduce.jobhistory")) {
      properties.add(name + ".principal=" + principal);
      properties.add(
          (name.startsWith("dfs") ? name.replace("kerberos", "keytab.file") : name + ".keytab")
              + "="
              + keytab);
    }
    return properties.stream().map(property -> "-D" + property).collect(Collectors.joining(" "));
  }

  /**
   * Under Kerberos a task reads map output only through Hadoop's native library, which Maven does
   * not have. So containers are told that security is off; they still must show their tokens.
   */
  private static String containersWithoutNativeCode(Shell shell, TestCluster cluster)
      throws IOException {
    String site = Files.readString(cluster.folder.resolve("conf/core-site.xml"));
    Disk.write(
        shell.folder.resolve("containers/core-site.xml"),
        site.replace("<value>kerberos</value>", "<value>simple</value><final>true</final>"));
    return "'-Dmapreduce.application.classpath=%1$s' '-Dyarn.application.classpath=%1$s'"
        .formatted(shell.folder + "/containers:" + cluster.folder + "/run/hadoop/*");
  }
}

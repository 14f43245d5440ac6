package mrtwins.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import mrtwins.support.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is refused before any daemon starts, or with none running. */
class RefusalsIT {
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path dir) throws IOException {
    shell = new Shell(dir);
  }

  @Test
  void namesABusyPort() throws Exception {
    try (ServerSocket busy = occupy(9000)) {
      shell.run("mrtwins cluster start --dir c").refused("Port 9000", "--free-ports");
    }
  }

  @Test
  void namesTooLittleMemory() throws Exception {
    shell
        .run("mrtwins cluster start --dir c --workers 100000")
        .refused("MB of memory", "--workers");
  }

  @Test
  void leavesAUsersFolderAlone() throws Exception {
    shell
        .run("mkdir -p c/run; echo mine >c/run/a; mrtwins cluster start --dir c")
        .refused("holds other files");
    assertThat(shell.folder.resolve("c/run/a")).hasContent("mine");
  }

  @Test
  void fsNeverTakesAPlainPathForALocalOne() throws Exception {
    shell.run("echo fig >a; mrtwins fs -rm a $PWD/a").refused("No cluster is configured");
    assertThat(shell.run("mrtwins fs -cat file://$PWD/a").succeeded().out()).isEqualTo("fig\n");
  }

  /** Null if it is busy already. */
  private static ServerSocket occupy(int port) throws IOException {
    try {
      return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    } catch (BindException e) {
      return null;
    }
  }
}

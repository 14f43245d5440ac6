package mrtwins.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class TemporaryClusterIT {
  @Test
  void doesAWholeRunForAUserWhoIsNotRoot(@TempDir Path dir) throws Exception {
    Shell shell = new Shell(dir).with("BUILD", Shell.PROJECT.resolve("target"));
    shell
        .run(
            """
            set -e
            mkdir '安装 1'; cp -r "$BUILD"/{*.jar,lib,cluster} '安装 1'; echo 'fig fig' >a; chmod -R a+rwX ..
            [ "$(id -u)" != 0 ] || user='setpriv --reuid=nobody --regid=nogroup --clear-groups'
            $user java $JAVA_OPTS -jar '安装 1/mapreduce-twins.jar' count a --temp-cluster -o out
            cat out/part-r-00000
            """)
        .counted("fig=2");

    assertThat(Disk.names(shell.temp)).isEmpty();
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(
            process -> process.info().commandLine().orElse("").contains(shell.temp.toString()));
  }
}

package mrtwins.local;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import mrtwins.support.Disk;
import mrtwins.support.Shell;
import mrtwins.support.TestCluster;
import mrtwins.support.Variant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The Windows JDK under Wine, as Chinese Windows, with no winutils and no HADOOP_HOME. */
@Tag("full")
class WindowsIT {
  private static Shell shell;

  @BeforeAll
  static void installWindows(@TempDir Path dir) throws Exception {
    shell =
        new Shell(dir)
            .with("WINEPREFIX", dir.resolve("wine"))
            .with("WINEDEBUG", "-all")
            .with("WINEDLLOVERRIDES", "mscoree,mshtml=")
            .with("LOCPATH", dir.resolve("work/locales"))
            .with(
                "JAVA_EXE",
                requireNonNull(System.getenv("WINDOWS_JDK"), "WINDOWS_JDK") + "/bin/java.exe")
            .with("JAR", "Z:" + Shell.PROJECT.resolve("target/mapreduce-twins.jar"));
    Disk.write(
        shell.folder.resolve("input/数据文件/作业 1.txt"), Disk.encoded("fig 松树 松树\r\n的\r\n", "GBK"));
    Disk.write(shell.folder.resolve("stop.txt"), "\uFEFF的\r\n");
    Disk.write(
        shell.folder.resolve("twins"),
        "LC_ALL=zh_CN.UTF-8 exec wine \"$JAVA_EXE\" -XX:TieredStopAtLevel=1 $FLAGS -jar \"$JAR\" \"$@\"");
    shell
        .run(
            """
            set -e
            mkdir locales; localedef -i zh_CN -f UTF-8 locales/zh_CN.UTF-8
            mkdir "$WINEPREFIX"; LC_ALL=zh_CN.UTF-8 wineserver --persistent
            LC_ALL=zh_CN.UTF-8 wineboot --init
            ln -sfn "$PWD" "$WINEPREFIX/dosdevices/d:"
            """)
        .succeeded();
  }

  @AfterAll
  static void stopWine() throws Exception {
    shell.run("wineserver --kill; wineserver --wait; rm -r \"$WINEPREFIX\"");
  }

  @ParameterizedTest
  @MethodSource(Variant.ALL)
  void c41WritesAndReplacesAFolder(Variant variant) throws Exception {
    shell
        .run(
            "sh twins count 'D:\\input\\数据文件' --encoding GBK --stop-words 'D:\\stop.txt' -o 'D:\\结果' --overwrite --api %s --combiner %s"
                .formatted(variant.api(), variant.combiner()))
        .succeeded();
    shell.run("cat 结果/part-*").counted("fig=1 松树=2");
    assertThat(shell.run("ls -A . \"$WINEPREFIX\"/drive_c/users/*/Temp").succeeded().out())
        .doesNotContain("mrtwins");
  }

  @Test
  void aGbkConsoleShowsChineseWhileAPipeStaysUtf8() throws Exception {
    String count = "sh twins count D:/input --encoding GBK";
    String screen =
        shell
            .run("FLAGS=-XshowSettings:properties script -qec '" + count + " --top 1' /dev/null")
            .succeeded()
            .out();
    assertThat(screen.replaceAll("\u001B\\[[0-9;?]*[A-Za-z]", " "))
        .containsPattern("sun.stdout.encoding += +(ms936|GBK)")
        .containsPattern("松 *树 +2 +50.00%");

    shell.run("set -o pipefail; " + count + " | cat").counted("fig=1 松树=2 的=1");
  }

  @Test
  void comparesAndTraces() throws Exception {
    assertThat(
            shell
                .run("sh twins compare dedup 'D:\\input\\*\\*.txt' --encoding GBK")
                .succeeded()
                .out())
        .startsWith("IDENTICAL");
    assertThat(shell.run("sh twins trace count input --encoding GBK").succeeded().out())
        .contains("松树 -> [2]");
  }

  @Test
  void submitsToALinuxClusterButStartsNone() throws Exception {
    shell.run("sh twins cluster start").refused("WSL");
    try (TestCluster cluster =
        new TestCluster(new Shell(shell.folder.resolve("linux"))).start("--workers 1")) {
      shell
          .run(
              "sh twins count 'file:D:\\input' --encoding GBK --stop-words stop.txt -o file:D:/fetched --conf-dir Z:"
                  + cluster.folder
                  + "/conf && cat fetched/part-*")
          .counted("fig=1 松树=2");
    }
  }

  @Test
  void thePackageStartsFromAFolderWithSpacesAndChinese() throws Exception {
    Disk.write(
        shell.folder.resolve("packaged"),
        "LC_ALL=zh_CN.UTF-8 WINEPATH='D:\\我的 工具 (x64)\\bin' exec wine cmd /c mrtwins \"$@\"");
    shell
        .with("ZIPS", Shell.PROJECT.resolve("target"))
        .run("jar xf \"$ZIPS\"/mapreduce-twins-*.zip && mv mapreduce-twins-* '我的 工具 (x64)'")
        .succeeded();
    String packaged = "JAVA_OPTS= JAVA_HOME=\"Z:${WINDOWS_JDK//\\//\\\\}\" sh packaged ";
    shell
        .run(packaged + "count 'D:\\input\\数据文件\\作业 1.txt' --encoding GBK")
        .counted("fig=1 松树=2 的=1");
    shell.run("test -s \"$WINEPREFIX\"/drive_c/users/*/AppData/Local/mrtwins/*/*.jsa").succeeded();
    shell.run(packaged + "count absent").refused("absent");
    shell.run("JAVA_HOME='D:\\input' sh packaged").failed("Java was not found");
  }

  @Test
  void seesThroughLetterCase() throws Exception {
    shell.run("sh twins count 'D:\\input' -o 'd:/INPUT' --overwrite").refused("is the input");
  }
}

package mrtwins.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import org.apache.hadoop.mapred.MapTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SafeOutputTest extends EveryVariant {
  /** Fails every map task. */
  public static class BrokenCollector extends MapTask.MapOutputBuffer<Object, Object> {
    @Override
    public synchronized void collect(Object key, Object value, int partition) throws IOException {
      throw new IOException("The collector broke.");
    }
  }

  @BeforeEach
  void writeInput() throws IOException {
    file("a", "fig\n");
  }

  @Test
  void c36ReplacesAResultOnlyWhenAsked() throws IOException {
    count(in, "-o", out, "--partitions", 3).succeeded();
    Files.setPosixFilePermissions(out, PosixFilePermissions.fromString("rwx------"));
    file("a", "plum\n");
    assertRefused(List.of(in), "--overwrite");

    count(in, "-o", out, "--overwrite").succeeded();
    assertThat(Disk.parts(out)).containsExactly("plum\t1\n");
    assertThat(Disk.names(dir)).containsExactly("in", "out");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out)))
        .isEqualTo("rwx------");
  }

  @Test
  void c37KeepsTheOldResultWhenInputIsRefused() throws IOException {
    count(in, "-o", out).succeeded();
    file("a", 0xFF);
    assertRefused(List.of(in, "--overwrite"), "offset 0");
    assertRefused(List.of(in, "-o", dir.resolve("new/folders/out")), "offset 0");
  }

  @Test
  void aFailedJobSaysWhyAndChangesNothing() throws IOException {
    count(in, "-o", out).succeeded();
    Map<Path, String> before = Disk.snapshot(dir);

    count(
            in,
            "-o",
            out,
            "--overwrite",
            "-Dmapreduce.job.map.output.collector.class=" + BrokenCollector.class.getName())
        .failed("The job failed. The collector broke.");
    assertThat(Disk.snapshot(dir)).isEqualTo(before);
  }

  @Test
  void c38NeverReplacesAUsersFiles() throws IOException {
    Path notes = Disk.write(out.resolve("notes.txt"), "mine");
    assertRefused(List.of(in, "--overwrite"), "not a job's output", "notes.txt");
    assertRefused(List.of(in, "--overwrite", "-o", notes), "it is a file");
    assertRefused(List.of(in, "-o", notes.resolve("below")), "notes.txt is a file");

    Path result = dir.resolve("result");
    count(in, "-o", result).succeeded();
    Disk.write(result.resolve(variant.part(0) + ".bak"), "mine");
    assertRefused(List.of(in, "--overwrite", "-o", result), "not a job's output", ".bak");
  }

  @Test
  void c39KeepsOutputAndInputApart() throws IOException {
    Path link = Files.createSymbolicLink(dir.resolve("link"), in);
    for (Object output : List.of(in, in + "/", in + "/../in/.", link, "file:" + in, dir)) {
      assertRefused(List.of(in, "--overwrite", "-o", output), "the input");
    }
    count(in, "-o", dir.resolve("in2")).succeeded();
    count(in, "-o", in.resolve("result")).succeeded();
    count(in, "-o", in.resolve("result"), "--overwrite").succeeded();

    assertThat(count(in).counted("fig=1").err()).contains("Skipped earlier results");
    file("sub/b", "plum");
    count(in + "/*/*").counted("plum=1");
    count(in.resolve("result")).counted("1=1 fig=1");
  }

  @Test
  void c40RefusesToReplaceWhatItReads() throws IOException {
    count(in, "-o", out).succeeded();
    Path part = out.resolve(variant.part(0));
    assertRefused(List.of(part, "--overwrite"), "holds the input");
    assertRefused(List.of(in, "--stop-words", part, "--overwrite"), "holds the input");
    Files.createSymbolicLink(in.resolve("link"), part);
    assertRefused(List.of(in, "--overwrite"), "holds the input");
  }

  @Test
  void c46RepairsASwapThatWasCutOff() throws IOException {
    count(in, "-o", out).succeeded();
    Map<Path, String> whole = Disk.snapshot(dir);
    Disk.write(dir.resolve(".out.mrtwins/new/_SUCCESS"));
    Disk.write(dir.resolve(".out.mrtwins.lock"));
    Files.move(out, dir.resolve(".out.mrtwins/old"));

    count(in, "-o", out).refused("--overwrite");
    assertThat(Disk.snapshot(dir)).isEqualTo(whole);
  }

  @Test
  void refusesAPathThatHadoopWouldChange() throws IOException {
    assertRefused(List.of(in, "-o", dir.resolve("${user.name}")), "variable");
  }

  @Test
  void refusesAnOutputThatAnotherRunHolds() throws IOException {
    try (FileLease other = FileLease.tryAcquire(dir.toRealPath().resolve(".out.mrtwins.lock"))) {
      assertThat(other).isNotNull();
      assertRefused(List.of(in), "Another run");
    }
  }
}

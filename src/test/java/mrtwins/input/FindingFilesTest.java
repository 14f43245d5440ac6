package mrtwins.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mrtwins.support.Cli;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingFilesTest extends EveryVariant {
  @Test
  void c21RefusesAnEmptyFolder() throws IOException {
    assertRefused(List.of(in), "No input files were found");
  }

  @Test
  void c22NamesAMissingInput() throws IOException {
    assertRefused(List.of(file("a", "fig"), in.resolve("missing")), "in/missing does not exist");
  }

  @Test
  void c23ReadsFoldersToAnyDepth() throws IOException {
    file("a", "fig");
    file("x/y/b", "fig");
    count(in).counted("fig=2");
  }

  @Test
  void c24ReadsHiddenFilesOnlyWhenNamed() throws IOException {
    file("c", "plum");
    file("desktop.ini", "settings");
    count(file("_a", "fig"), file(".b", "fig")).counted("fig=2");
    assertThat(count(in).counted("plum=1").err()).contains("Skipped", "_a", ".b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a,b", "a[1]", "{a,a1}", "a*", "10:30 log", "a%31", "a#1?", " a ", "a\\1", "[a"})
  void c25c26TakesNamesLiterally(String name) throws IOException {
    file("a", "plum");
    file("a1", "plum");
    count(file(name, "fig"), "-o", dir.resolve(name)).succeeded();
    assertThat(Disk.parts(dir.resolve(name))).containsExactly("fig\t1\n");
  }

  @Test
  void c27ExpandsPatterns() throws IOException {
    file("a.txt", "fig");
    file("10:30.txt", "fig");
    file("c.log", "plum");
    file("x/d.log", "pear");
    count(in + "/*.txt").counted("fig=2");
    count(dir + "/i?/*/*.{log,csv}").counted("pear=1");
    assertRefused(List.of(in + "/*.csv"), "Nothing matches");
  }

  @Test
  void c28TakesChineseNamesWithSpaces() throws IOException {
    file("我的 文档/作业 1.txt", "fig");
    count(in.resolve("我的 文档"), "-o", dir.resolve("结果 1")).succeeded();
    assertThat(Disk.parts(dir.resolve("结果 1"))).containsExactly("fig\t1\n");
  }

  @Test
  void c32PutsManyFilesInFewTasks() throws IOException {
    for (int i = 0; i < 5000; i++) {
      file("f" + i, "fig\n");
    }
    assertThat(count(in).counted("fig=5000").err())
        .contains("5,000 files")
        .containsPattern(" \\d\\d? maps?,");
  }

  @Test
  void readsEachFileOnceHoweverItIsReached() throws IOException {
    Path a = file("a", "fig");
    Files.createSymbolicLink(in.resolve("link"), a);
    Files.createSymbolicLink(in.resolve("loop"), in);
    assertThat(count(in, a).counted("fig=1").err()).contains("repeats");
  }

  @Test
  void refusesALinkToNothing() throws IOException {
    file("a", "fig");
    Files.createSymbolicLink(in.resolve("broken"), dir.resolve("gone"));
    assertRefused(List.of(in), "broken", "link to nothing");
  }

  @Test
  void readsStandardInputBesideFiles() throws IOException {
    Cli.withInput(Disk.gzip("fig plum"), "count", variant, "-", file("a", "fig"))
        .counted("fig=2 plum=1");
  }
}

package mrtwins.input;

import static mrtwins.support.Disk.encoded;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mrtwins.support.Disk;
import mrtwins.support.EveryVariant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest extends EveryVariant {
  private static final String TINY_SPLITS = "-Dmapreduce.input.fileinputformat.split.maxsize=1001";

  @Test
  void c03DropsTheByteOrderMarkOfEachFile() throws IOException {
    file("a", "\uFEFFfig\n");
    file("b", "\uFEFFfig\n");
    file("c", "fig\n");
    file("d", "\uFEFF");
    count(in, "--tokenizer", "whitespace").counted("fig=3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "GB18030"})
  void c04c05GoesByTheMarkOfEachFile(String charset) throws IOException {
    file("a", encoded("\uFEFF" + "fig 松树 上\r\nfig\n".repeat(100), charset));
    file("b", "fig\n");
    count(in, TINY_SPLITS).counted("fig=201 上=100 松树=100");
  }

  @Test
  void sharesOneUtf16FileAmongTasks() throws IOException {
    file("a", encoded("\uFEFF" + "上 fig\r\n".repeat(200), "UTF-16LE"));
    assertThat(count(in, TINY_SPLITS).counted("fig=200 上=200").err()).contains("3 maps");
  }

  @Test
  void c06RefusesGbkUntilItIsNamed() throws IOException {
    Path a = file("a", encoded("ok 松树 松树\n", "GBK"));
    assertRefused(List.of(in), a.toString(), "offset 3", "--encoding");
    count(in, "--encoding", "GBK").counted("ok=1 松树=2");
  }

  @Test
  void namesTheEncodingThatHasWindowsEuroSign() throws IOException {
    file("a", encoded("松树 5", "GBK"), 0x80, "\n");
    assertRefused(List.of(in, "--encoding", "GBK"), "offset 6", "MS936");
    count(in, "--encoding", "MS936", "--tokenizer", "whitespace").counted("5€=1 松树=1");
  }

  @Test
  void aMarkWinsOverTheNamedEncoding() throws IOException {
    file("a", encoded("松树 喆\n".repeat(300), "GBK"));
    file("b", "\uFEFF" + "松树\n".repeat(300));
    count(in, "--encoding", "gb2312", TINY_SPLITS).counted("喆=300 松树=600");
  }

  @Test
  void c07ReadsFourByteCharactersOfGb18030() throws IOException {
    file("a", encoded("𠮷 松树 𠮷\n".repeat(5000), "GB18030"));
    count(in, "--encoding", "GB18030").counted("松树=5000 𠮷=10000");
  }

  @Test
  void c08RefusesLatin1UntilItIsNamed() throws IOException {
    file("a", "caf", 0xE9, " caf", 0xE9, "\n");
    assertRefused(List.of(in), "offset 3");
    count(in, "--encoding", "windows-1252").counted("café=2");
  }

  @Test
  void c09GivesTheOffsetInTheFileOrKeepsTheByte() throws IOException {
    file("a", "fig\nplum ", 0xFF, " fig\n");
    assertRefused(List.of(in), "offset 9");
    assertThat(count(in, "--keep-invalid-bytes").counted("fig=2 plum=1").err())
        .contains("1 invalid byte.");
  }

  @Test
  void givesTheOffsetOfAByteInALaterSplit() throws IOException {
    file("a", "\uFEFF" + "松树\n".repeat(500), 0xE6, 0x9D);
    assertRefused(List.of(in, TINY_SPLITS), "offset 3503");
    file("a", encoded("松树\n".repeat(500), "GBK"), 0x00);
    assertRefused(List.of(in, TINY_SPLITS, "--encoding", "GBK"), "NUL byte at offset 2500");
  }

  @Test
  void keptBytesNeverMergeLinesOrWords() throws IOException {
    byte[] lines = Disk.bytes("a", 0x00, "\na", 0xFE, "\na", 0xFF, "\n");
    file("a", lines, lines);
    assertThat(dedup(in, "--keep-invalid-bytes").stdout()).isEqualTo(lines);
    assertThat(
            count(in, "--keep-invalid-bytes", "--tokenizer", "whitespace", "--lowercase").stdout())
        .isEqualTo(Disk.bytes("a", 0x00, "\t2\na", 0xFE, "\t2\na", 0xFF, "\t2\n"));
  }

  @Test
  void c10SuggestsUtf16ForNulBytes() throws IOException {
    file("a", encoded("fig fig\n", "UTF-16LE"));
    assertRefused(List.of(in), "NUL", "--encoding UTF-16LE");
    assertRefused(List.of(in, "--encoding", "UTF-16"), "UTF-16LE or UTF-16BE");
    count(in, "--encoding", "UTF-16LE").counted("fig=2");
  }

  @Test
  void c11RefusesAnUnknownEncoding() throws IOException {
    file("a", "fig\n");
    assertRefused(List.of(in, "--encoding", "nope"), "nope");
  }

  @Test
  void namesDocumentsThatAreNoText() throws IOException {
    file("essay.docx", "PK", 3, 4, "fig");
    assertRefused(List.of(in), "essay.docx", "Office document", "plain text");
  }
}

package mrtwins.command;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import mrtwins.console.Console;
import mrtwins.console.Csv;
import mrtwins.console.Display;
import mrtwins.console.Json;
import mrtwins.console.Table;
import mrtwins.job.JobKind;
import mrtwins.output.CountedWord;
import mrtwins.output.LineBlocks;
import mrtwins.output.Parts;
import mrtwins.tally.CountSink;
import mrtwins.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Prints a result on standard output, in the form asked for. */
final class ResultPrinter {
  private static final int BAR_WIDTH = 30;
  private static final int WORD_WIDTH = 30;

  private final Console console;
  private final @Nullable Format format;
  private final boolean counted;
  private boolean first = true;

  /** With no format named, a terminal may get something better than TSV. */
  ResultPrinter(Console console, @Nullable Format format, JobKind kind) {
    this.console = console;
    this.format = format;
    this.counted = kind == JobKind.COUNT;
  }

  void printAll(Parts parts, boolean alreadySorted) throws IOException {
    if (alreadySorted && isPlainBytes()) {
      parts.copyTo(console.out);
    } else {
      print(sink -> parts.merge(counted, sink));
    }
  }

  void printRanking(List<CountedWord> ranking, long allWords) throws IOException {
    if (format == null && console.outIsTerminal) {
      printBars(ranking, allWords);
      return;
    }
    print(
        sink -> {
          for (CountedWord one : ranking) {
            one.passTo(sink);
          }
        });
  }

  private boolean isPlainBytes() {
    return (format == null || format == Format.TSV) && !console.outIsTerminal;
  }

  private void print(Records records) throws IOException {
    if (format == Format.JSON) {
      console.print("[");
      records.passTo(this::printJson);
      console.print(first ? "]\n" : "\n]\n");
    } else if (format == Format.CSV) {
      console.print(counted ? "word,count\n" : "line\n");
      records.passTo(this::printCsv);
    } else if (console.outIsTerminal) {
      records.passTo(
          (word, from, to, count) -> printLine(Utf8.decode(word, from, to), "\t", count));
    } else {
      LineBlocks lines = LineBlocks.writingTo(console.out, counted ? "\t" : null);
      records.passTo(lines);
      lines.flush();
    }
  }

  private void printJson(byte[] word, int from, int to, long count) throws IOException {
    String text = Json.quote(Utf8.decode(word, from, to));
    console.print(
        (first ? "\n  " : ",\n  ")
            + (counted ? "{\"word\": " + text + ", \"count\": " + count + "}" : text));
    first = false;
  }

  private void printCsv(byte[] word, int from, int to, long count) throws IOException {
    printLine(Csv.cell(Utf8.decode(word, from, to)), ",", count);
  }

  private void printLine(String word, String separator, long count) throws IOException {
    String end = counted ? separator + count + "\n" : "\n";
    if (console.outIsTerminal) {
      console.print(Display.safeButForTabs(word) + end);
    } else {
      console.out.write(Utf8.encode(word + end));
    }
  }

  private void printBars(List<CountedWord> ranking, long allWords) throws IOException {
    Table table = new Table("lrrl");
    for (CountedWord one : ranking) {
      long length = Math.round((double) BAR_WIDTH * one.count / ranking.get(0).count);
      table.add(
          Display.clip(Display.safe(one.word, 0, one.word.length), WORD_WIDTH),
          Display.number(one.count),
          String.format(Locale.ROOT, "%.2f%%", 100.0 * one.count / allWords),
          Display.repeat(console.canShow('█') ? '█' : '#', (int) Math.max(1, length)));
    }
    console.print(table.toString());
  }

  private interface Records {
    void passTo(CountSink sink) throws IOException;
  }
}

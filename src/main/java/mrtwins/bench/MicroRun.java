package mrtwins.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.input.Decoding;
import mrtwins.input.Inputs;
import mrtwins.results.Micro;
import mrtwins.run.Installation;
import mrtwins.run.Session;

/** Runs the JMH benchmarks on samples of some texts. */
public final class MicroRun {
  private static final long TEXT_BYTES = 2_000_000;
  private static final List<String> THOROUGH =
      List.of("-wi", "3", "-w", "400ms", "-i", "5", "-r", "400ms");
  private static final List<String> ONCE = List.of("-wi", "0", "-i", "1", "-r", "50ms");

  private MicroRun() {}

  /** Nothing is downloaded for them. */
  public static List<String> standardTexts(Session session) {
    File corpora = PeerPrograms.CORPORA.toFile();
    if (new File(corpora, "linux.txt").exists()) {
      return Stream.of("prose-once.txt", "linux.txt", "chinese.txt")
          .map(name -> new File(corpora, name).getPath())
          .toList();
    }
    session.console.note(
        "Using this project's own texts, which are small. For figures that mean more, name large ones, or run bench peers first.");
    return Stream.of("notes", "src/main/java", "inputs/chinese")
        .map(name -> Installation.home().resolve(name).toString())
        .toList();
  }

  public static Micro run(List<String> names, Decoding decoding, boolean quick, Session session)
      throws IOException {
    File texts = session.workspace.newFile("texts");
    Files.createDirectory(texts.toPath());
    List<String> labels = new ArrayList<>();
    for (String name : names) {
      Inputs inputs = session.locate(List.of(name));
      File sample = new File(texts, Integer.toString(labels.size()));
      Workload.writeSample(inputs, decoding, TEXT_BYTES, sample, session.conf);
      labels.add(new File(name).getName() + " (" + Display.size((double) sample.length()) + ")");
    }
    File scores = session.workspace.newFile("scores");
    String classPath =
        String.join(
            File.pathSeparator,
            System.getProperty("java.class.path"),
            Installation.file("micro/classes").getPath(),
            Installation.file("micro") + File.separator + "*");
    List<String> command = new ArrayList<>();
    Collections.addAll(
        command,
        Programs.JAVA,
        "-Djava.io.tmpdir=" + session.workspace.folder(),
        "-Dmrtwins.texts=" + texts,
        "-cp",
        classPath,
        "org.openjdk.jmh.Main");
    Collections.addAll(
        command, "-f", "1", "-foe", "true", "-prof", "gc", "-rf", "json", "-rff", scores.getPath());
    Collections.addAll(
        command,
        "-p",
        "text="
            + IntStream.range(0, names.size())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(",")));
    command.addAll(quick ? ONCE : THOROUGH);
    Programs.run("JMH", command, session);

    List<Micro.Score> all = new ArrayList<>();
    new ObjectMapper().readTree(scores).forEach(result -> all.add(score(result, labels)));
    String method =
        quick
            ? "one short iteration with no warm-up, which shows only that they run"
            : "one fork, three warm-up and five measured iterations of 0.4 s";
    return new Micro(Machine.describe(), method, all);
  }

  private static Micro.Score score(JsonNode result, List<String> labels) {
    String[] path = result.get("benchmark").asText().split("\\.", 0);
    JsonNode parameters = result.path("params");
    JsonNode calls = result.get("primaryMetric");
    double words = secondary(result, "words");
    return new Micro.Score(
        path[path.length - 2],
        path[path.length - 1]
            + (parameters.has("variant") ? " " + parameters.get("variant").asText() : ""),
        parameters.has("text") ? labels.get(parameters.get("text").asInt()) : "",
        secondary(result, "bytes"),
        words,
        calls.get("scoreError").isNumber()
            ? calls.get("scoreError").asDouble() / calls.get("score").asDouble()
            : null,
        words == 0
            ? 0
            : secondary(result, "gc.alloc.rate.norm") * calls.get("score").asDouble() / words,
        words == 0 ? 0 : secondary(result, "inLargestPartition") / words);
  }

  private static double secondary(JsonNode result, String name) {
    return result.path("secondaryMetrics").path(name).path("score").asDouble();
  }
}

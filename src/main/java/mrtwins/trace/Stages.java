package mrtwins.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.console.Display;
import mrtwins.input.InputFile;
import mrtwins.job.CombinerMode;
import mrtwins.job.JobKind;
import mrtwins.job.JobPlan;
import mrtwins.observe.Observation;
import mrtwins.observe.Observation.Kind;
import mrtwins.observe.Step;
import mrtwins.observe.Watch;
import mrtwins.output.PartReader;
import mrtwins.output.Parts;
import mrtwins.trace.Trace.Box;
import mrtwins.trace.Trace.Row;
import mrtwins.trace.Trace.Stage;

/** Arranges observations as the eight steps. */
final class Stages {
  private static final int VALUES_IN_A_SAMPLE = 6;
  private static final int VALUES_SHOWN = 20;

  private final JobPlan plan;
  private final Observations seen;
  private final boolean complete;
  private final Map<String, Integer> reducerOfKey = new HashMap<>();

  Stages(JobPlan plan, Observations seen, boolean complete) {
    this.plan = plan;
    this.seen = seen;
    this.complete = complete;
    // Where a key arrived is where the partitioner sent it.
    seen.reducers()
        .forEach(
            (reducer, notes) ->
                only(Kind.GROUP, notes).forEach(group -> reducerOfKey.put(group.key, reducer)));
  }

  List<Stage> all(Parts parts, Watch watch) throws IOException {
    boolean counting = plan.spec.kind == JobKind.COUNT;
    boolean combining = plan.spec.combiner == CombinerMode.COMBINER;
    return List.of(
        new Stage(
            Step.INPUT,
            "Each map task reads its split as (byte offset, line).",
            mapSide(Step.INPUT, this::lines)),
        new Stage(
            Step.MAP,
            counting
                ? "The mapper writes (word, 1) for each word."
                : "The mapper writes each line as a key, with no value.",
            mapSide(
                Step.MAP,
                notes -> only(Kind.PAIR, notes).map(pair -> pair(pair, pair.values.get(0), -1)))),
        new Stage(
            Step.PARTITION,
            plan.partitions.count() == 1
                ? "With one reducer, every key goes to reducer 0. Try --partitions 3."
                : "Each key goes to reducer hash(key) mod " + plan.partitions.count() + ".",
            mapSide(Step.PARTITION, this::destinations)),
        new Stage(
            Step.SORT,
            "Each map task sorts its pairs by reducer, then by key.",
            mapSide(Step.SORT, this::sortedPairs)),
        combining
            ? new Stage(
                Step.COMBINE,
                "The combiner merges equal keys within one map task.",
                mapSide(Step.COMBINE, this::combined))
            : new Stage(
                Step.COMBINE,
                "This job has no combiner, so every pair crosses the shuffle.",
                List.of()),
        new Stage(
            Step.GROUP,
            "Each reducer fetches its pairs from all map tasks, and groups them by key.",
            reduceSide(group -> Stream.of(row(group, "->", values(group))))),
        new Stage(
            Step.REDUCE,
            counting ? "The reducer adds up each group." : "The reducer writes each key once.",
            reduceSide(
                group ->
                    group.written.stream().map(value -> pair(group, value, reducerOf(group.key))))),
        new Stage(Step.OUTPUT, "Each reducer writes one part file.", files(parts, watch)));
  }

  private Stream<Row> lines(List<Observation> notes) {
    return only(Kind.LINE, notes)
        .map(line -> new Row(null, -1, Long.toString(line.number), "", line.key));
  }

  private Stream<Row> destinations(List<Observation> notes) {
    return only(Kind.PAIR, notes)
        .map(pair -> row(pair, "->", "reducer " + reducerOf(pair.key)))
        .distinct();
  }

  private Stream<Row> sortedPairs(List<Observation> notes) {
    return firstSpills(notes)
        .flatMap(
            group ->
                complete || group.number == 1
                    ? group.values.stream().map(value -> pair(group, value, reducerOf(group.key)))
                    : Stream.of(
                        row(
                            group,
                            "",
                            group.values.get(0)
                                + " ("
                                + Display.number(group.number)
                                + " times)")));
  }

  private Stream<Row> combined(List<Observation> notes) {
    return firstSpills(notes)
        .map(group -> row(group, "", values(group) + " => " + String.join(", ", group.written)));
  }

  /** A large map task sorts and combines in several spills, and again when it merges them. */
  private static Stream<Observation> firstSpills(List<Observation> notes) {
    Set<String> keys = new HashSet<>();
    return only(Kind.SORTED, notes).filter(group -> keys.add(group.key));
  }

  private List<Box> mapSide(Step step, Function<List<Observation>, Stream<Row>> rows) {
    boolean last = step == (plan.spec.combiner == CombinerMode.COMBINER ? Step.COMBINE : Step.SORT);
    List<Box> boxes = new ArrayList<>();
    seen.maps()
        .forEach(
            (task, notes) -> {
              String lane = "map " + task;
              String split = only(Kind.SPLIT, notes).map(note -> note.key).findFirst().orElse("");
              List<Row> shown = rows.apply(notes).toList();
              Stream<String> feeds =
                  last ? shown.stream().map(row -> "reducer " + row.reducer()) : Stream.of(lane);
              boxes.add(
                  new Box(
                      lane,
                      step == Step.INPUT ? lane + ": " + split : lane,
                      shown,
                      feeds.collect(Collectors.toCollection(TreeSet::new))));
            });
    return boxes;
  }

  private List<Box> reduceSide(Function<Observation, Stream<Row>> rows) {
    List<Box> boxes = new ArrayList<>();
    for (int reducer = 0; reducer < plan.partitions.count(); reducer++) {
      String lane = "reducer " + reducer;
      List<Observation> notes = seen.reducers().getOrDefault(reducer, List.of());
      boxes.add(new Box(lane, lane, only(Kind.GROUP, notes).flatMap(rows).toList(), Set.of(lane)));
    }
    return boxes;
  }

  private List<Box> files(Parts parts, Watch watch) throws IOException {
    boolean counted = plan.spec.kind == JobKind.COUNT;
    List<Box> boxes = new ArrayList<>();
    for (InputFile part : parts.files()) {
      int reducer = boxes.size();
      List<Row> rows = new ArrayList<>();
      try (PartReader reader = parts.read(part, counted)) {
        while (reader.next()) {
          reader.passTo(
              (word, from, to, count) -> {
                String key = Watch.shorten(word, from, to);
                if (watch.follows(key) && rows.size() < Watch.MAX_NOTES) {
                  rows.add(new Row(key, reducer, key, "", counted ? Long.toString(count) : ""));
                }
              });
        }
      }
      boxes.add(
          new Box(
              "reducer " + reducer,
              part.name + " (" + Display.size((double) part.length) + ")",
              rows,
              Set.of()));
    }
    return boxes;
  }

  private String values(Observation group) {
    int limit = complete ? VALUES_SHOWN : VALUES_IN_A_SAMPLE;
    String first = group.values.stream().limit(limit).collect(Collectors.joining(", "));
    return "["
        + first
        + (group.number > limit ? ", ... " + Display.number(group.number) + " in all" : "")
        + "]";
  }

  private static Row pair(Observation note, String value, int reducer) {
    return new Row(note.key, reducer, note.key, "", value);
  }

  private Row row(Observation note, String link, String value) {
    return new Row(note.key, reducerOf(note.key), note.key, link, value);
  }

  private int reducerOf(String key) {
    return reducerOfKey.getOrDefault(key, -1);
  }

  private static Stream<Observation> only(Kind kind, List<Observation> notes) {
    return notes.stream().filter(note -> note.kind == kind);
  }
}

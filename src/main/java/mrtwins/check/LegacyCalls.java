package mrtwins.check;

import com.sun.source.tree.ClassTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import mrtwins.reference.ClassMap;
import mrtwins.source.Node;

/** What a legacy program uses that behaves otherwise, or is missing, in the modern API. */
final class LegacyCalls {
  /** Both patterns match whole names; that of the class is relative to the legacy package. */
  private record Use(String owner, String member, String id, String message) {}

  private static final List<Use> CALLS =
      List.of(
          new Use(
              "JobClient",
              "runJob",
              "failure-returns-false",
              "runJob throws when the job fails, but waitForCompletion only returns false. The port must test it and throw."),
          new Use(
              "JobConf",
              "setNumMapTasks",
              "map-count-hint",
              "Modern file formats ignore this hint. Set a maximum split size for the same number of maps."),
          new Use(
              "JobConf",
              "setWorkingDirectory",
              "working-directory",
              "A modern job does not resolve its input and output paths against this folder. Make them absolute."),
          new Use(
              "JobConf",
              "setKeyField\\w+Options",
              "keyfield-options",
              "This also installs the KeyFieldBased class. The modern method does not, so the port must."),
          new Use(
              "JobConf",
              "setOutputCommitter",
              "committer-key-ignored",
              "A modern job ignores this. Its output format must return the committer."),
          new Use(
              "JobConf",
              "setMapRunnerClass",
              "map-runner-ignored",
              "A modern job ignores map runners. The loop belongs in Mapper.run."),
          new Use(
              "SkipBadRecords",
              "set.*",
              "skip-bad-records",
              "The modern API cannot skip bad records. The task must catch and count them."),
          new Use(
              "FileOutputFormat",
              "getWorkOutputPath",
              "work-output-dir",
              "In a modern task this gives the final folder. The port must call the modern getWorkOutputPath(context)."),
          new Use(
              "SequenceFileOutputFormat",
              "getReaders",
              "get-readers",
              "The modern class has no getReaders. List the parts and open each."),
          new Use(
              "lib.MultipleOutputs",
              "addMultiNamedOutput",
              "multi-named-output",
              "The modern class has no multi-named outputs. Pass name_part as the base path of write."),
          new Use(
              "lib.MultipleOutputs",
              "addNamedOutput",
              "named-output-keys",
              "Each API declares named outputs under its own keys. Port this driver and its tasks together."),
          new Use(
              "lib.InputSampler",
              "writePartitionFile",
              "sampler-format",
              "This samples text whatever the JobConf's format is. The modern one uses the job's, so cut points may move."),
          new Use(
              "jobcontrol.Job",
              "getJobConf",
              "controlled-job-conf",
              "This returns a copy, so changes to it are lost. Those to the modern getJob() count."));

  private static final List<Use> CLASSES =
      List.of(
          new Use(
              "lib.TokenCountMapper",
              "",
              "token-count-type",
              "This writes LongWritable, but the modern TokenCounterMapper writes IntWritable."),
          new Use(
              "lib.MultithreadedMapRunner",
              "",
              "multithreaded-instances",
              "Its threads share one mapper, but MultithreadedMapper makes one for each thread."),
          new Use(
              "lib.Multiple\\w*OutputFormat",
              "",
              "multiple-output-format",
              "This has no modern twin, and MultipleOutputs adds -r-00000 to each file name."));

  private LegacyCalls() {}

  static void check(Survey survey) {
    for (Node call : survey.calls) {
      String owner = Syntax.owner(call);
      if (owner.startsWith(ClassMap.LEGACY)) {
        CALLS.stream()
            .filter(
                use ->
                    owner.matches(ClassMap.LEGACY + use.owner) && call.name().matches(use.member))
            .filter(use -> use.id.equals("work-output-dir") || !survey.isIn(Api.MODERN, call))
            .forEach(use -> survey.report(call, use.id, use.message));
      } else if (owner.endsWith("filecache.DistributedCache")
          && call.name().startsWith("getLocalCache")
          && survey.isIn(Api.LEGACY, call)) {
        survey.report(
            call,
            "cache-local-vs-uri",
            "These are local paths, but the modern getCacheFiles gives the source URIs. The port must open each file by its link name.");
      }
    }
    for (Node file : survey.code.files) {
      Set<Element> seen = new HashSet<>();
      file.all(ClassTree.class)
          .flatMap(Node::all)
          .filter(Node::isName)
          .forEach(name -> name(survey, name, seen));
    }
  }

  private static void name(Survey survey, Node name, Set<Element> seen) {
    Element element = name.element();
    if (element instanceof TypeElement type && seen.add(type)) {
      String className = type.getQualifiedName().toString();
      CLASSES.stream()
          .filter(
              use ->
                  className.startsWith(ClassMap.LEGACY)
                      && className.matches(ClassMap.LEGACY + use.owner))
          .forEach(use -> survey.report(name, use.id, use.message));
      if (className.startsWith(ClassMap.LEGACY + "pipes.")) {
        survey.report(name, "no-twin", className + " exists only in the legacy API.");
      }
    } else if (element != null
        && element.getKind() == ElementKind.ENUM_CONSTANT
        && name.name().matches("REDUCE_INPUT_RECORDS|MAP_INPUT_BYTES")
        && survey.isIn(Api.LEGACY, name)) {
      if (name.name().startsWith("MAP")) {
        survey.report(
            name,
            "map-input-bytes",
            "A modern job has no such counter. Use FileInputFormatCounter.BYTES_READ.");
      } else {
        survey.report(
            name,
            "reduce-input-records",
            "This counts the values that reducers took. In a modern job it counts all of them.");
      }
    }
  }
}

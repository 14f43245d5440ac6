package mrtwins.migrate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.source.SourceFile;
import mrtwins.support.Disk;
import mrtwins.support.Shell;

/**
 * The members of a class before a port, and after it or else the id for which they are left. They
 * come from a file for each rule.
 */
record Case(String rule, String title, String before, String after, String leftFor) {
  private static final String IMPORTS =
      Stream.of(
              "java.io.*",
              "java.util.*",
              "conf.*",
              "fs.FileSystem",
              "fs.Path",
              "io.*",
              "mapred.*",
              "mapred.lib.*",
              "util.*")
          .map(
              name ->
                  "import " + (name.startsWith("java") ? "" : "org.apache.hadoop.") + name + ";\n")
          .collect(Collectors.joining());

  private static final String JOBS =
      """
      class Jobs {
        static JobConf create(Configuration base, String[] args) {
          JobConf conf = new JobConf(base);
          FileInputFormat.setInputPaths(conf, args[0]);
          FileOutputFormat.setOutputPath(conf, new Path(args[1]));
          conf.setOutputKeyClass(Text.class);
          return conf;
        }
      }
      """;

  static List<Case> all() throws IOException {
    Path folder = Shell.PROJECT.resolve("src/test/resources/mrtwins/migrate");
    List<Case> cases = new ArrayList<>();
    for (String name : Disk.names(folder)) {
      for (String text : Files.readString(folder.resolve(name)).substring(4).split("(?m)^=== ")) {
        String[] parts = text.split("(?m)^--- ", -1);
        String[] input = parts[0].split("\n", 2);
        String[] outcome = parts[1].split("\n", 2);
        cases.add(
            new Case(
                name.replace(".txt", ""),
                input[0],
                input[1],
                outcome[1],
                outcome[0].replaceFirst("^(left |after)", "")));
      }
    }
    return cases;
  }

  boolean runs() {
    return before.contains("public static void run(Configuration base");
  }

  List<SourceFile> files() {
    SourceFile own =
        file("T", "public class T {\n" + before.indent(2).replaceAll("(?m)^ +$", "") + "}\n");
    return before.contains("Jobs.create") ? List.of(own, file("Jobs", JOBS)) : List.of(own);
  }

  private static SourceFile file(String name, String type) {
    return new SourceFile(
        Path.of("cases", name + ".java"), name + ".java", IMPORTS + "\n" + type, UTF_8);
  }

  static String membersIn(SourceFile file) {
    return file.text().replaceFirst("(?s).*?public class T \\{\n(.*)}\n", "$1").indent(-2);
  }

  @Override
  public String toString() {
    return rule + ": " + title;
  }
}

package mrtwins.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import mrtwins.source.Code;
import mrtwins.source.CompileError;
import mrtwins.source.Javac;
import mrtwins.source.SourceFile;

/** Runs every rule over a tree of sources. */
public final class Checker {
  private static final List<Consumer<Survey>> RULES =
      List.of(
          WrongImports::check,
          LateSettings::check,
          IgnoredResults::check,
          SecondRuns::check,
          MissingJar::check,
          OutputTypes::check,
          LeftoverSettings::check,
          DeadHooks::check,
          ValueLoops::check,
          AdvancingKeys::check,
          KeptObjects::check,
          Comparators::check,
          Properties::check,
          PartNames::check,
          StaleClasses::check,
          LegacyJobs::check,
          LegacyHooks::check,
          LegacyCalls::check);

  private Checker() {}

  public static Report check(Javac javac, List<SourceFile> files) throws IOException {
    Report report = new Report(files.size());
    check(javac, files, report);
    return report;
  }

  /** Folders of exercises often repeat a class's name. Then each is taken by itself. */
  private static void check(Javac javac, List<SourceFile> files, Report report) throws IOException {
    Code code = javac.compile(files);
    Set<SourceFile> repeats =
        code.errors.stream()
            .filter(error -> error.code().equals("compiler.err.duplicate.class"))
            .map(CompileError::file)
            .collect(Collectors.toSet());
    Set<String> folders = repeats.stream().map(Checker::folder).collect(Collectors.toSet());
    List<SourceFile> apart = files.stream().filter(file -> folders.contains(folder(file))).toList();
    if (apart.size() == files.size()) {
      apart = files.stream().filter(repeats::contains).toList();
    }
    if (apart.isEmpty() || apart.size() == files.size()) {
      Survey survey = new Survey(code);
      RULES.forEach(rule -> rule.accept(survey));
      report.add(survey);
    } else {
      List<SourceFile> rest = new ArrayList<>(files);
      rest.removeAll(new HashSet<>(apart));
      check(javac, rest, report);
      check(javac, apart, report);
    }
  }

  private static String folder(SourceFile file) {
    return String.valueOf(file.path().getParent());
  }
}

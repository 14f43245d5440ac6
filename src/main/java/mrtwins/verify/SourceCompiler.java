package mrtwins.verify;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import mrtwins.input.Refusal;
import mrtwins.source.ClassPath;
import mrtwins.source.Javac;
import mrtwins.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Compiles a user's sources into class files. */
final class SourceCompiler {
  private static final int ERRORS_SHOWN = 3;

  private SourceCompiler() {}

  static void compile(
      List<SourceFile> sources, List<Path> libraries, @Nullable Integer release, Path classes)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new Refusal("This Java has no compiler. Point JAVA_HOME at a JDK, or give jars.");
    }
    List<String> options = new ArrayList<>(List.of("-proc:none", "-nowarn", "-g"));
    if (release != null) {
      Collections.addAll(options, "--release", release.toString());
    }
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(diagnostics, Locale.ROOT, null)) {
      files.setLocationFromPaths(
          StandardLocation.CLASS_PATH,
          ClassPath.parse(String.join(File.pathSeparator, ToolClassPath.around(libraries)))
              .entries());
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
      if (!javac
          .getTask(
              Writer.nullWriter(),
              files,
              diagnostics,
              options,
              null,
              sources.stream().map(Javac.InMemory::new).toList())
          .call()) {
        throw new Refusal(
            "The sources do not compile. Correct them, or add the jars they need to the class path."
                + diagnostics.getDiagnostics().stream()
                    .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                    .limit(ERRORS_SHOWN)
                    .map(SourceCompiler::describe)
                    .collect(Collectors.joining()));
      }
    }
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    String place =
        error.getSource() == null
            ? ""
            : error.getSource().getName() + ":" + error.getLineNumber() + ": ";
    return " " + place + error.getMessage(Locale.ROOT).replaceAll("\\s+", " ") + ".";
  }
}

package mrtwins.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import mrtwins.input.Refusal;
import org.jspecify.annotations.Nullable;

/** The JDK's own compiler, which resolves all that it can and writes nothing. */
public final class Javac implements Closeable {
  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager libraries;
  private final List<String> options =
      new ArrayList<>(
          List.of("-proc:none", "-nowarn", "-Xmaxerrs", "1000000", "--should-stop=ifError=FLOW"));

  /** {@code release} is a Java version, if not this JDK's. */
  public Javac(ClassPath classPath, @Nullable Integer release) throws IOException {
    if (javac == null) {
      throw new Refusal("This Java has no compiler. Point JAVA_HOME at a JDK.");
    }
    libraries = javac.getStandardFileManager(diagnostic -> {}, Locale.ROOT, null);
    libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath.withHadoop());
    libraries.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    if (release != null) {
      if (release < 8 || release > Runtime.version().feature()) {
        throw new Refusal("--release must be from 8 to " + Runtime.version().feature() + ".");
      }
      Collections.addAll(options, "--release", release.toString());
    }
  }

  public Code compile(List<SourceFile> files) throws IOException {
    Map<URI, SourceFile> byUri = new HashMap<>();
    files.forEach(file -> byUri.put(file.path().toUri(), file));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            javac.getTask(
                Writer.nullWriter(),
                libraries,
                diagnostics,
                options,
                null,
                files.stream().map(InMemory::new).toList());
    Map<SourceFile, CompilationUnitTree> units = new LinkedHashMap<>();
    task.parse().forEach(unit -> units.put(byUri.get(unit.getSourceFile().toUri()), unit));
    task.analyze();
    List<CompileError> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
      if (each.getKind() == Diagnostic.Kind.ERROR) {
        String message =
            each.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
        SourceFile file = each.getSource() == null ? null : byUri.get(each.getSource().toUri());
        if (file == null) {
          throw new Refusal("The class path cannot be used: " + message);
        }
        errors.add(
            new CompileError(file, (int) Math.max(0, each.getPosition()), each.getCode(), message));
      }
    }
    return new Code(task, units, errors);
  }

  @Override
  public void close() throws IOException {
    libraries.close();
  }

  /** A file as we read it, since javac stops at a comment in another encoding. */
  public static final class InMemory extends SimpleJavaFileObject {
    private final String text;

    public InMemory(SourceFile file) {
      super(file.path().toUri(), Kind.SOURCE);
      // Editors write a byte order mark that javac refuses. A space keeps all positions.
      text = file.text().replaceFirst("\\A\uFEFF", " ");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}

package mrtwins.verify;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mrtwins.input.Refusal;
import mrtwins.source.ClassPath;

/** One side of the port, built and ready to run. */
record Side(String name, String mainClass, List<Path> jars, URLClassLoader loader)
    implements Closeable {
  static Side build(Request.Version version, Request request, Path folder) throws IOException {
    ClassPath classPath = ClassPath.parse(version.classPath());
    if (!classPath.missing().isEmpty()) {
      throw new Refusal(
          classPath.missing().get(0) + " does not exist. Correct --" + version.name() + ".");
    }
    List<Path> jars = new JobJar(request, Files.createDirectory(folder)).build(classPath.entries());
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars) {
      urls.add(jar.toUri().toURL());
    }
    var side =
        new Side(
            version.name(),
            version.mainClass(),
            jars,
            new URLClassLoader(urls.toArray(URL[]::new), new WithoutTool()));
    try {
      side.checkMain();
    } catch (Refusal e) {
      side.close();
      throw e;
    }
    return side;
  }

  private void checkMain() throws Refusal {
    try {
      if (!Modifier.isStatic(
          loader.loadClass(mainClass).getMethod("main", String[].class).getModifiers())) {
        throw new Refusal("The main method of " + mainClass + " is not static.");
      }
    } catch (ClassNotFoundException e) {
      throw new Refusal(
          "There is no class "
              + mainClass
              + " in --"
              + name
              + ". Give its full name, with its package"
              + (name.equals("after") ? "; if the port renamed it, add --after-main." : "."),
          e);
    } catch (NoSuchMethodException e) {
      throw new Refusal(
          mainClass + " in --" + name + " has no main method. Name the job's driver.", e);
    } catch (LinkageError e) {
      throw new Refusal(
          mainClass + " cannot be loaded (" + e + "). Add what it needs to --" + name + ".", e);
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  /** The pairs and twins are in the tool too, and a port of them keeps their names. */
  private static final class WithoutTool extends ClassLoader {
    WithoutTool() {
      super(Side.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("mrtwins.")) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }
}

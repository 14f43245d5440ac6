package mrtwins.run;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** How the command line of another JVM of this Java begins. */
public final class ChildJvm {
  private static final String KERBEROS = "java.security.krb5.conf";

  private ChildJvm() {}

  public static List<String> plain() {
    List<String> command = new ArrayList<>();
    command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
    if (System.getProperty(KERBEROS) != null) {
      command.add("-D" + KERBEROS + "=" + new File(System.getProperty(KERBEROS)).getAbsolutePath());
    }
    return command;
  }

  /** With this JVM's options, but for a debugger's, whose port is taken. */
  public static List<String> likeThisOne() {
    List<String> command = plain();
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> !option.startsWith("-agentlib:jdwp"))
        .forEach(command::add);
    return command;
  }
}

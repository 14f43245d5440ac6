package mrtwins.migrate.rules;

import com.sun.source.tree.MethodInvocationTree;
import java.util.HashSet;
import java.util.Set;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.JobSetup;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Node;

/**
 * Hadoop's own reducers wrote a group's first key, and their twins write the one that it has
 * become.
 */
final class LibraryReducers {
  private static final String SUPPORT = "FirstKeyReducer";

  private LibraryReducers() {}

  static void apply(Port port) {
    Set<Node> causes = new HashSet<>();
    for (Node call :
        port.all(MethodInvocationTree.class)
            .filter(LibraryReducers::mayGroupUnequalKeys)
            .toList()) {
      JobSetup job = JobSetup.of(port.flow, call);
      if (job.calls().stream().noneMatch(causes::contains)) {
        causes.add(call);
        job.settings("setReducerClass", "setCombinerClass").stream()
            .filter(port::includes)
            .forEach(setting -> replace(port, setting.arguments().get(0)));
        if (call.name().equals("setOutputValueGroupingComparator") && hasDefaultReducer(job)) {
          port.blocks.before(
              call.parent(),
              "%ssetReducerClass(%s.class);",
              call.receiver().map(conf -> port.forms.as(conf, Form.JOB) + ".").orElse(""),
              port.support.need(SUPPORT, call));
        }
      }
    }
  }

  /** A comparator for groups, or a sort comparator or key class of the user's own. */
  private static boolean mayGroupUnequalKeys(Node call) {
    return call.calls(Legacy.JOB_CONF, "setOutputValueGroupingComparator")
        || (call.calls(
                Legacy.JOB_CONF,
                "setOutputKeyComparatorClass",
                "setMapOutputKeyClass",
                "setOutputKeyClass")
            && call.arguments()
                .get(0)
                .receiver()
                .flatMap(type -> call.code.declaration(type.element()))
                .isPresent());
  }

  private static boolean hasDefaultReducer(JobSetup job) {
    return job.settings("setReducerClass").isEmpty()
        && job.valuesOf("mapred\\.reducer\\.class").isEmpty()
        && job.calls().stream().noneMatch(call -> call.name().equals("setReducer"))
        && job.calls().stream()
            .anyMatch(call -> call.calls(Legacy.JOB_CLIENT, "runJob", "submitJob"));
  }

  private static void replace(Port port, Node literal) {
    String named = literal.receiver().map(type -> String.valueOf(type.element())).orElse("");
    if (port.isOpen(literal)
        && (named.equals(Legacy.name("lib.IdentityReducer"))
            || named.equals(Legacy.name("lib.LongSumReducer")))) {
      port.rewrite(
          literal,
          "%s%s.class",
          port.support.need(SUPPORT, literal),
          named.endsWith("SumReducer") ? ".LongSum" : "");
    }
  }
}

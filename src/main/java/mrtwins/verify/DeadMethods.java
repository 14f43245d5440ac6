package mrtwins.verify;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import mrtwins.verify.probe.SeenJob;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** Finds methods in a modern job's classes that look like hooks, but that Hadoop never calls. */
final class DeadMethods {
  /** {@code id} is the reference's entry. */
  record Dead(String method, String id) {}

  private DeadMethods() {}

  static List<Dead> in(SeenJob job, Side side) {
    List<Dead> dead = new ArrayList<>();
    for (Role role : Role.values()) {
      try {
        if (!role.isHadoops(job)) {
          inspect(side.loader().loadClass(role.in(job)), dead);
        }
      } catch (ClassNotFoundException | LinkageError ignored) {
        // It reaches tasks in some other way, such as -libjars.
      }
    }
    return dead.stream().distinct().toList();
  }

  private static void inspect(Class<?> type, List<Dead> dead) {
    List<Method> own = new ArrayList<>();
    for (Class<?> each = type;
        each != null && !each.getName().matches("java\\..*|org\\.apache\\.hadoop\\.mapreduce\\..*");
        each = each.getSuperclass()) {
      Stream.of(each.getDeclaredMethods())
          .filter(method -> !Modifier.isPrivate(method.getModifiers()))
          .forEach(own::add);
    }
    var hooks = new Hooks(type, own, dead);
    boolean configured =
        JobConfigurable.class.isAssignableFrom(type) || Configurable.class.isAssignableFrom(type);
    if (Mapper.class.isAssignableFrom(type) || Reducer.class.isAssignableFrom(type)) {
      Class<?> context =
          Mapper.class.isAssignableFrom(type) ? Mapper.Context.class : Reducer.Context.class;
      hooks.expect("close|cleanup", "close-vs-cleanup", "cleanup", context);
      if (!configured) {
        hooks.expect("configure|setup", "configure-vs-setup", "setup", context);
      }
      hooks.expect("map", "map-not-overridden", "map", Object.class, Object.class, context);
      hooks.expect(
          "reduce", "reduce-not-overridden", "reduce", Object.class, Iterable.class, context);
    } else if (InputFormat.class.isAssignableFrom(type)) {
      hooks.expect("getSplits", "splitable-not-overridden", "getSplits", JobContext.class);
      hooks.expect(
          "isSplitable", "splitable-not-overridden", "isSplitable", JobContext.class, Path.class);
    } else if (Partitioner.class.isAssignableFrom(type) && !configured) {
      hooks.expect("configure", "partitioner-configure", "setConf", Configuration.class);
    }
  }

  private record Hooks(Class<?> type, List<Method> own, List<Dead> dead) {
    /** A method with one of the names is dead unless the real hook is there, which may call it. */
    void expect(String names, String id, String hook, Class<?>... parameters) {
      if (own.stream()
          .noneMatch(
              method ->
                  method.getName().equals(hook)
                      && Arrays.equals(method.getParameterTypes(), parameters))) {
        own.stream()
            .filter(method -> method.getName().matches(names))
            .findFirst()
            .ifPresent(
                method ->
                    dead.add(
                        new Dead(
                            Role.withSimpleNames(type.getName()) + "." + method.getName(), id)));
      }
    }
  }
}

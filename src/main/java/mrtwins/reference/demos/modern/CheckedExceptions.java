package mrtwins.reference.demos.modern;

import java.lang.reflect.Method;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.reference.demos.ModernDemo;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

final class CheckedExceptions extends ModernDemo {
  @Override
  protected void show() throws Exception {
    noteExceptions(Job.class.getMethod("waitForCompletion", boolean.class));
    noteExceptions(Mapper.Context.class.getMethod("write", Object.class, Object.class));
  }

  private static void noteExceptions(Method method) {
    note(
        method.getName()
            + " throws "
            + Stream.of(method.getExceptionTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ")));
  }
}

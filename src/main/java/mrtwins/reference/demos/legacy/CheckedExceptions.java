package mrtwins.reference.demos.legacy;

import java.lang.reflect.Method;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;

final class CheckedExceptions extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    noteExceptions(JobClient.class.getMethod("runJob", JobConf.class));
    noteExceptions(OutputCollector.class.getMethod("collect", Object.class, Object.class));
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

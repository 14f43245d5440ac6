package mrtwins.reference.demos.legacy;

import java.lang.reflect.Proxy;
import mrtwins.reference.demos.LegacyDemo;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;

final class SplitStatus extends LegacyDemo {
  @Override
  protected void show() throws Exception {
    input("a\n");
    Reporter reporter =
        (Reporter)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Reporter.class},
                (proxy, method, args) -> {
                  note(method.getName() + " '" + args[0] + "'");
                  return null;
                });
    TextInputFormat format = new TextInputFormat();
    format.configure(job);
    format.getRecordReader(format.getSplits(job, 1)[0], job, reporter).close();
  }
}

package mrtwins.observe;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** The mapper, combiner or reducer that an observing one stands around. */
public final class Wrapped {
  private Wrapped() {}

  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // A class name has no type arguments.
  public static <T> T create(Configuration conf, String key) {
    return (T) ReflectionUtils.newInstance(conf.getClass(key, Object.class), conf);
  }
}

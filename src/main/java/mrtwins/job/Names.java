package mrtwins.job;

import java.util.Locale;

/** Constants as users type them: {@code IN_MAPPER} is {@code in-mapper}. */
public final class Names {
  private Names() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

package mrtwins.command;

import java.util.ArrayList;
import java.util.List;
import mrtwins.job.Names;
import picocli.CommandLine;

/** Reads an option's value as one of an enum's constants. */
public final class Choices<E extends Enum<E>> implements CommandLine.ITypeConverter<E> {
  private final Class<E> type;

  private Choices(Class<E> type) {
    this.type = type;
  }

  static <E extends Enum<E>> void register(Class<E> type, CommandLine command) {
    command.registerConverter(type, new Choices<>(type));
  }

  @Override
  public E convert(String text) {
    return parse(type, text);
  }

  public static <E extends Enum<E>> E parse(Class<E> type, String text) {
    List<String> names = new ArrayList<>();
    for (E constant : type.getEnumConstants()) {
      if (Names.of(constant).equalsIgnoreCase(text)) {
        return constant;
      }
      names.add(Names.of(constant));
    }
    throw new CommandLine.TypeConversionException(
        "'" + text + "' is not one of " + String.join(", ", names) + ".");
  }
}

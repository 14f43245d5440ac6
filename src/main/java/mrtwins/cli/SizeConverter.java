package mrtwins.cli;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads a number of bytes: {@code 500}, {@code 64MB} or {@code 1GiB}. */
final class SizeConverter implements CommandLine.ITypeConverter<Long> {
  private static final Pattern SIZE =
      Pattern.compile("(?i)(\\d+(?:\\.\\d+)?) ?(?:([kmgt])(i?))?b?");

  @Override
  public Long convert(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new CommandLine.TypeConversionException(
          "'" + text + "' is not a size such as 500, 64MB or 1GiB.");
    }
    int power =
        size.group(2) == null ? 0 : "kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
    BigDecimal unit =
        BigDecimal.valueOf("i".equalsIgnoreCase(size.group(3)) ? 1024 : 1000).pow(power);
    return new BigDecimal(size.group(1)).multiply(unit).toBigInteger().longValueExact();
  }
}

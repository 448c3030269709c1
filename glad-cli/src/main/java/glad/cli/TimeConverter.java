package glad.cli;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time as GLAD's own files write it. */
final class TimeConverter implements ITypeConverter<LocalDateTime> {
  @Override
  public LocalDateTime convert(String text) {
    try {
      return text.length() <= 10
          ? LocalDate.parse(text).atStartOfDay()
          : LocalDateTime.parse(text.replace(' ', 'T').replaceFirst("Z$", ""));
    } catch (DateTimeParseException e) {
      throw new TypeConversionException(
          "expected 2020-01-31 or 2020-01-31T09:30:00, found " + text);
    }
  }
}

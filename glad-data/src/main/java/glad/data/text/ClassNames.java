package glad.data.text;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** One spelling for class labels, however a spreadsheet has written them. */
public final class ClassNames {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?\\d{1,30}([.,]\\d{0,30})?([eE][+-]?\\d{1,2})?");

  // "none" and "-" are absent on purpose: both are plausible classes.
  private static final Set<String> UNKNOWN = Set.of("nan", "null", "na", "n/a", "#n/a", "<na>");

  private ClassNames() {}

  /** {@code 1.0} is "1" and {@code TRUE} is "true"; an unknown label is empty. */
  public static String canonical(String cell) {
    String text = cell.strip();
    if (NUMBER.matcher(text).matches()) {
      return new BigDecimal(text.replace(',', '.')).stripTrailingZeros().toPlainString();
    }
    String lower = text.toLowerCase(Locale.ROOT);
    if (UNKNOWN.contains(lower)) {
      return "";
    }
    return lower.equals("true") || lower.equals("false") ? lower : text;
  }
}

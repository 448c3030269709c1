package glad.runtime.config;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Phrases that messages about configuration share. */
public final class Words {
  private static final int LONGEST_QUOTE = 80;
  private static final int MOST_COLUMNS = 30;

  private Words() {}

  /** Such as {@code Did you mean "raw"? The encoders are: context, raw.} */
  public static String choices(String found, String plural, List<String> valid) {
    if (valid.isEmpty()) {
      return "There are no " + plural + ".";
    }
    String typed = shorten(found).toLowerCase(Locale.ROOT);
    return valid.stream()
            .filter(name -> distance(typed, name) <= Math.max(1, (name.length() + 1) / 3))
            .min(Comparator.comparingInt(name -> distance(typed, name)))
            .map(name -> "Did you mean \"" + name + "\"? ")
            .orElse("")
        + "The "
        + plural
        + " are: "
        + String.join(", ", valid)
        + ".";
  }

  /** The same among a table's columns, which may be thousands. */
  public static String columns(String found, List<String> offered) {
    return offered.size() > MOST_COLUMNS
        ? choices(found, "first columns", offered.subList(0, MOST_COLUMNS))
        : choices(found, "columns", offered);
  }

  static String quote(JsonNode value) {
    return shorten(value.toString());
  }

  static String shorten(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }

  static String article(String noun) {
    return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }

  static String plural(String noun) {
    return noun + (noun.endsWith("s") ? "es" : "s");
  }

  static String number(double value) {
    BigDecimal decimal = BigDecimal.valueOf(value).stripTrailingZeros();
    return Math.abs(decimal.scale()) > 9 ? decimal.toString() : decimal.toPlainString();
  }

  /** The edit distance, whatever the name's letter case. */
  private static int distance(String typed, String name) {
    int[] row = IntStream.rangeClosed(0, name.length()).toArray();
    for (int i = 1; i <= typed.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= name.length(); j++) {
        boolean same = typed.charAt(i - 1) == Character.toLowerCase(name.charAt(j - 1));
        int replaced = diagonal + (same ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[name.length()];
  }
}

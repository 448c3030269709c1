package glad.data.time;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words in dates, folded to lower case without accents. */
final class DateWords {
  /** How month names begin in the main European languages. */
  private static final List<List<String>> MONTHS =
      List.of(
          List.of("jan", "ene", "gen", "sty", "янв"),
          List.of("feb", "fev", "lut", "фев"),
          List.of("mar", "mrz", "mrt", "maa", "mae", "мар"),
          List.of("apr", "abr", "avr", "kwi", "апр"),
          List.of("may", "mai", "mag", "mei", "maj", "маи", "мая"),
          List.of("jun", "juin", "giu", "cze", "июн"),
          List.of("jul", "juil", "lug", "lip", "июл"),
          List.of("aug", "ago", "aou", "sie", "авг"),
          List.of("sep", "set", "wrz", "сен"),
          List.of("oct", "okt", "ott", "out", "paz", "окт"),
          List.of("nov", "lis", "ноя"),
          List.of("dec", "dez", "dic", "gru", "дек"));

  private static final Set<String> FILLERS =
      Set.of("t", "de", "of", "at", "st", "nd", "rd", "th", "h", "uhr", "r", "г", "年", "月", "日");

  /** Hours from UTC. Abbreviations with several meanings, such as CST and IST, are left out. */
  static final Map<String, Integer> ZONES =
      Map.ofEntries(
          Map.entry("z", 0),
          Map.entry("utc", 0),
          Map.entry("gmt", 0),
          Map.entry("est", -5),
          Map.entry("edt", -4),
          Map.entry("cet", 1),
          Map.entry("cest", 2),
          Map.entry("eet", 2),
          Map.entry("eest", 3),
          Map.entry("hkt", 8),
          Map.entry("jst", 9));

  private DateWords() {}

  /** From 1 to 12, or 0 if the word names no month. */
  static int month(String word) {
    for (int month = 0; month < MONTHS.size(); month++) {
      for (String start : MONTHS.get(month)) {
        if (word.startsWith(start)) {
          return month + 1;
        }
      }
    }
    return 0;
  }

  static boolean isFiller(String word) {
    return FILLERS.contains(word);
  }
}

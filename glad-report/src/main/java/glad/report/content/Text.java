package glad.report.content;

import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import java.util.Locale;

/** Wording that all three documents share. */
public final class Text {
  private static final int CONTROL_PICTURES = 0x2400;
  private static final int REPLACEMENT = 0xFFFD;

  private Text() {}

  /**
   * The text as one line that XML and UTF-8 can hold and that cannot reorder its surroundings.
   * Breaks and tabs become spaces, and other control characters their printable pictures.
   */
  public static String visible(String text) {
    StringBuilder line = new StringBuilder(text.length());
    text.codePoints().map(Text::visible).forEach(line::appendCodePoint);
    return line.toString();
  }

  private static int visible(int c) {
    if (c == '\n' || c == '\r' || c == '\t' || c == 0x2028 || c == 0x2029) {
      return ' ';
    }
    if (c < ' ') {
      return CONTROL_PICTURES + c;
    }
    boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    boolean noCharacter = Character.getType(c) == Character.SURROGATE || c == 0xFFFE || c == 0xFFFF;
    return reorders || noCharacter || Character.isISOControl(c) ? REPLACEMENT : c;
  }

  /** Such as {@code 1 arm} or {@code 1,200 windows}. */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Whether the study's rows are windows of prices, and not labelled cases. */
  public static boolean isDated(RunResults.Overview overview) {
    return overview.kind() != StudyKind.CASES;
  }

  /** Among labelled cases, each set plays the part of a symbol. */
  public static String symbolNoun(RunResults.Overview overview) {
    return isDated(overview) ? "symbol" : "set";
  }

  public static String capitalised(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }

  /** An arm with its head, if it has one. */
  public static String armAndHead(String arm, String head) {
    return head.isEmpty() ? arm : arm + " / " + head;
  }
}

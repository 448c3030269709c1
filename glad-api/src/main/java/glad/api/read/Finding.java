package glad.api.read;

import java.util.Locale;

/**
 * Something wrong with a symbol's prices, and what the reader did about it.
 *
 * @param symbol the file's name if no symbol could be read
 * @param time the first bar concerned, as {@link glad.api.series.TimeScale#format} writes it; empty
 *     if there is none
 * @param kind lower-case words joined by hyphens, such as {@code impossible-move}
 * @param bars how many of the file's rows it concerns; 0 if that is not known
 * @param detail a sentence for people, with the place in the file
 */
public record Finding(
    String symbol, String time, String kind, Action action, int bars, String detail) {

  /** A file or symbol that could not be read, with the refusal that it would give alone. */
  public static Finding unreadable(String symbol, String refusal) {
    return new Finding(symbol, "", "unreadable", Action.LEFT_OUT, 0, refusal);
  }

  /** A remark that changed no bar. */
  public static Finding note(String symbol, String sentence) {
    return new Finding(symbol, "", "note", Action.KEPT, 0, sentence);
  }

  /** What was done, from the mildest to the gravest. */
  public enum Action {
    KEPT,
    REPAIRED,
    /** The bars stay in later windows, but no decision on them is trained on or scored. */
    NOT_SCORED,
    /** The rows are no bars; the stretch goes on. */
    DROPPED,
    /** A new stretch begins, and the move from the one before is taken as real. */
    RESTARTED,
    /** The stretch ends, and later prices cannot be compared with earlier ones. */
    CUT,
    /** The symbol or file takes no part. */
    LEFT_OUT;

    /** Such as {@code left-out}. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}

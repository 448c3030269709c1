package glad.eval.result;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How people read a gain: as a percentage of the baseline's loss, or for ranks in RankIC.
 *
 * @param loss what counts as 100%; 0 where gains are shown as they are
 */
public record GainUnit(double loss) {
  public static GainUnit of(StudyKind kind, @Nullable Double baselineLoss) {
    return new GainUnit(kind == StudyKind.RANKING || baselineLoss == null ? 0 : baselineLoss);
  }

  /** With its sign; empty text for null. */
  public String signed(@Nullable Double gain) {
    return gain == null ? "" : (gain > 0 ? "+" : gain < 0 ? "-" : "") + size(gain);
  }

  /** Without its sign. Small ones keep two digits, so that they can be told from each other. */
  public String size(double gain) {
    double shown = Math.abs(loss > 0 ? 100 * gain / loss : gain);
    int usual = loss > 0 ? 2 : 4;
    int decimals =
        shown == 0
            ? usual
            : Math.max(usual, Math.min(usual + 2, 1 - (int) Math.floor(Math.log10(shown))));
    return String.format(Locale.ROOT, "%." + decimals + "f", shown) + (loss > 0 ? "%" : "");
  }
}

package glad.eval.result;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one arm adds to the study's baseline, under its first head. Gains are falls in the study's
 * loss. Numbers are null where undefined.
 *
 * @param gain the held-out gain of the baseline corrected by this arm, which {@code glad fit} makes
 *     under the name {@code BASELINE+ARM}; of a blend, for an arm that has no encoder
 * @param high an upper 95% bound on what the best step along that correction would have gained
 * @param p Holm-adjusted over the study's increments, and one-sided
 * @param baselineLoss the baseline's own loss
 * @param skill the no-skill arm's loss minus the baseline's
 * @param detectable the gain that these data would show four times in five
 * @param note why no test was made, or empty text
 * @param dates how many test dates there were; null in runs of format 2
 * @param times all of them or, if they are too many, evenly spaced ones
 * @param accumulated the sum of the gains up to each of those dates, over the number of all dates,
 *     so that it ends at {@code gain}
 */
public record Increment(
    String arm,
    String symbol,
    String baseline,
    @Nullable Double gain,
    @Nullable Double high,
    double p,
    Finding finding,
    @Nullable Double baselineLoss,
    @Nullable Double skill,
    @Nullable Double detectable,
    String note,
    @Nullable Integer dates,
    List<String> times,
    double[] accumulated) {

  /** The possible answers. */
  public enum Finding {
    /** The arm holds information that the baseline lacks. */
    BENEFIT,
    /** This fit gained less than 5% of the baseline's skill. */
    NEGLIGIBLE,
    INCONCLUSIVE,
    INSUFFICIENT_DATA;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}

package glad.eval.result;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one arm adds to the study's baseline. Gains are falls in the study's loss, in its units; see
 * {@link GainUnit} for showing them. Numbers are null where undefined.
 *
 * @param head the one under which the baseline itself scores best; empty before format 3
 * @param gain the held-out gain of the baseline corrected by this arm, which {@code glad fit} makes
 *     under the name {@code BASELINE+ARM}; of a blend, for an arm that has no encoder
 * @param low with {@code high}, the interval of that gain; null before format 3
 * @param worthwhile the least gain that matters; null before format 3
 * @param p one-sided, for a gain above {@code worthwhile}; like the interval, corrected for the
 *     number of increments
 * @param baselineLoss the baseline's own loss
 * @param skill the no-skill arm's loss minus the baseline's
 * @param detectable the measured gain that would just have been a benefit
 * @param note why no test was made, why the arm is suspect, or that it is trusted; or empty text
 * @param dates how many test dates there were; null in runs of format 2
 * @param times all of them or, if they are too many, evenly spaced ones
 * @param accumulated the sum of the gains up to each of those dates, over the number of all dates,
 *     so that it ends at {@code gain}
 */
public record Increment(
    String arm,
    String symbol,
    String baseline,
    String head,
    @Nullable Double gain,
    @Nullable Double low,
    @Nullable Double high,
    @Nullable Double worthwhile,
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
    /** The whole interval lies above the least gain that matters. */
    BENEFIT,
    /** Its outside inputs know more than honest ones can, so the gain is not to be believed. */
    SUSPECT,
    /** It lies below: this model gained too little on these data. */
    NEGLIGIBLE,
    INCONCLUSIVE,
    INSUFFICIENT_DATA;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The same numbers with another finding and note. */
  public Increment with(Finding found, String remark) {
    return new Increment(
        arm,
        symbol,
        baseline,
        head,
        gain,
        low,
        high,
        worthwhile,
        p,
        found,
        baselineLoss,
        skill,
        detectable,
        remark,
        dates,
        times,
        accumulated);
  }
}

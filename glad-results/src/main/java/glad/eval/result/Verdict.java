package glad.eval.result;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Whether one arm's held-out loss is lower than another's. Numbers are null where undefined.
 *
 * @param baseline the arm that it is compared with: the no-skill arm or the study's baseline
 * @param gain the baseline's loss minus the arm's, so positive is better
 * @param low with {@code high}, the interval of the gain
 * @param p one-sided, and like the interval corrected for the number of comparisons: for harm if
 *     that is the finding, else for benefit
 * @param detectable the smallest gain that these data could have shown
 * @param note why no test was made, the interval was widened or the arm is suspect, or that it is
 *     trusted; or empty text
 * @param worthwhile the least gain that matters; null, like {@code baselineLoss}, before format 3
 */
public record Verdict(
    String arm,
    String head,
    String symbol,
    String baseline,
    @Nullable Double gain,
    @Nullable Double low,
    @Nullable Double high,
    double p,
    Finding finding,
    @Nullable Double detectable,
    String note,
    @Nullable Double worthwhile,
    @Nullable Double baselineLoss) {

  /** The possible answers. */
  public enum Finding {
    BENEFIT,
    SUSPECT,
    HARM,
    INCONCLUSIVE,
    INSUFFICIENT_DATA;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The same numbers with another finding and note. */
  public Verdict with(Finding found, String remark) {
    return new Verdict(
        arm,
        head,
        symbol,
        baseline,
        gain,
        low,
        high,
        p,
        found,
        detectable,
        remark,
        worthwhile,
        baselineLoss);
  }
}

package glad.contrastive.augment;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;

/** Edits of candles. They act on the log ratios behind the asinh, where candles add up. */
final class CandleEdits {
  private static final int MEASURES = MarketWindow.VOLUME_CHANNEL;

  private CandleEdits() {}

  /**
   * Multiplies the parts of each bar by positive factors, [batch, time or 1, 1], and derives its
   * range from them. Gap and return share a factor, so a body keeps its direction.
   *
   * @param others the volume channel and those after it
   */
  static Batch stretch(Batch batch, Tensor move, Tensor upper, Tensor lower, Tensor others) {
    Tensor gap = measure(batch, Measure.GAP).mul(move);
    Tensor change = measure(batch, Measure.RETURN).mul(move);
    Tensor upperWick = measure(batch, Measure.UPPER_WICK).mul(upper);
    Tensor lowerWick = measure(batch, Measure.LOWER_WICK).mul(lower);
    Tensor range = change.sub(gap).abs().add(upperWick).add(lowerWick);
    Tensor measures = Tensor.concat(2, gap, change, upperWick, lowerWick, range).asinh();
    return batch.with(Tensor.concat(2, measures, others), Domain.CANDLES);
  }

  /** The channels that are no part of the candle: volume and any extra columns. */
  static Tensor others(Batch batch) {
    return batch.values().slice(2, MEASURES, batch.channels());
  }

  private static Tensor measure(Batch batch, Measure measure) {
    return batch.values().slice(2, measure.channel(), measure.channel() + 1).sinh();
  }
}

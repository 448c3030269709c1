package glad.eval.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model's answer for the window that ends at one bar. */
public sealed interface Decision {
  /**
   * The reason for being {@link #outside} that a whole date shares: its symbols are not those of
   * training.
   */
  String OTHER_PEERS = "other-peers";

  String symbol();

  /** The window's last bar, as ISO text. */
  String time();

  /** Whether this time lies in the model's training period, so that the decision is no forecast. */
  boolean inTraining();

  /**
   * Why the model was not trained on such windows, such as {@code stale-bar} or {@code no-volume};
   * empty if it was.
   */
  String outside();

  /**
   * A class.
   *
   * @param score with {@code probability}, that of the positive class, or with more than two
   *     classes of the predicted one
   * @param probabilities one for each of the model's classes
   */
  record Label(
      String symbol,
      String time,
      boolean inTraining,
      String outside,
      String predicted,
      double score,
      double probability,
      List<Double> probabilities)
      implements Decision {}

  /**
   * One number of a forecast path, with its prediction interval; NaN where it has none.
   *
   * @param field a field of a bar, such as {@code close}, or a column of series
   * @param step from 1
   */
  record Step(String field, int step, double predicted, double low, double high) {}

  /**
   * The close at the horizon and its prediction interval, in price units.
   *
   * @param path every step up to the horizon
   */
  record Price(
      String symbol,
      String time,
      boolean inTraining,
      String outside,
      double predicted,
      double low,
      double high,
      List<Step> path)
      implements Decision {}

  /** Every step of every column of series, the nearest first. */
  record Columns(String symbol, String time, boolean inTraining, String outside, List<Step> path)
      implements Decision {}

  /**
   * A number and its prediction interval. For volatility it is the median, annualised, such as 0.2
   * for 20% a year.
   *
   * @param market the mean forecast of its time's symbols inside the universe; NaN unless the model
   *     {@linkplain Model#splitsForecasts splits its forecasts}
   * @param risk null unless the number is a volatility
   */
  record Value(
      String symbol,
      String time,
      boolean inTraining,
      String outside,
      double predicted,
      double low,
      double high,
      double market,
      @Nullable Risk risk)
      implements Decision {

    /** The same forecast, with this part as the market's. */
    public Value inMarket(double part) {
      return new Value(symbol, time, inTraining, outside, predicted, low, high, part, risk);
    }

    /** What the market's part leaves of the forecast. */
    public double stock() {
      return predicted - market;
    }
  }

  /**
   * What follows from a forecast of volatility. The three falls are of the next bar, as positive
   * fractions of the price. They are NaN where training held out too few rows, and before format 3.
   *
   * @param expectedVolatility the root of the expected variance, annualised
   * @param var1 the fall that is passed on 1% of bars; {@code var5} on 5%
   * @param shortfall the mean fall of the worst 2.5% of bars
   * @param logRatio the forecast as its study scores it: the logarithm of volatility over its usual
   *     level
   * @param lift what QLIKE adds to twice the {@code logRatio}, to make a median an expected
   *     variance
   */
  record Risk(
      double expectedVolatility,
      double var1,
      double var5,
      double shortfall,
      double logRatio,
      double lift) {}

  /** A score whose order among the symbols of its time is their ranking: the higher, the better. */
  record Rank(String symbol, String time, boolean inTraining, String outside, double predicted)
      implements Decision {
    /** The symbols that a ranking needs: one for each decile. */
    public static final int FEWEST_SYMBOLS = 10;
  }
}

package glad.eval.model;

import java.util.List;

/** A model's answer for the window that ends at one bar. */
public sealed interface Decision {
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
   * A number and its prediction interval: annualised for volatility, such as 0.2 for 20% a year.
   *
   * @param market the mean forecast of its time's symbols inside the universe; NaN unless the model
   *     {@linkplain Model#splitsForecasts splits its forecasts}
   */
  record Value(
      String symbol,
      String time,
      boolean inTraining,
      String outside,
      double predicted,
      double low,
      double high,
      double market)
      implements Decision {
    /** A forecast that is not split. */
    public Value(
        String symbol,
        String time,
        boolean inTraining,
        String outside,
        double predicted,
        double low,
        double high) {
      this(symbol, time, inTraining, outside, predicted, low, high, Double.NaN);
    }

    /** The same forecast, with this part as the market's. */
    public Value inMarket(double part) {
      return new Value(symbol, time, inTraining, outside, predicted, low, high, part);
    }

    /** What the market's part leaves of the forecast. */
    public double stock() {
      return predicted - market;
    }
  }

  /** A score whose order among the symbols of its time is their ranking: the higher, the better. */
  record Rank(String symbol, String time, boolean inTraining, String outside, double predicted)
      implements Decision {
    /** The symbols that a ranking needs: one for each decile. */
    public static final int FEWEST_SYMBOLS = 10;
  }
}

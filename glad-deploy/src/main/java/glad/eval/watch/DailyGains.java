package glad.eval.watch;

import glad.api.series.TimeScale;
import glad.eval.fit.Sample;
import glad.eval.kind.Scoring;
import glad.eval.kind.Statistics;
import glad.eval.panel.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * By how much a model's loss lay below another's, date by date. Symbols of one date move together,
 * so a date counts once however many it has.
 *
 * @param times rising
 */
record DailyGains(long[] times, double[] gains, int horizon) {
  private static final double YEAR = 365.0 * TimeScale.DAY;

  /** A model that has just broken would hide for years behind a good past. */
  private static final long[] DAYS_LOOKED_BACK = {31, 92, 365, 1_000_000};

  /** Standard errors for a year. A nightly job sees more months than years, so they need more. */
  private static final double LIMIT = 2.5;

  private static final double MORE_PER_LOG_SHORTER = 0.4;

  /** The two samples are of the same rows. */
  static DailyGains of(Sample own, Sample other, Scoring scoring) {
    List<Sample> dates = own.byDate();
    double[] gains = scoring.lossByDate(other);
    Arrays.setAll(gains, date -> gains[date] - scoring.loss(dates.get(date)));
    int[] known =
        IntStream.range(0, gains.length).filter(date -> Double.isFinite(gains[date])).toArray();
    Timeline panel = own.fold().timeline();
    return new DailyGains(
        Arrays.stream(known)
            .mapToLong(date -> panel.decidedAt(own.row(dates.get(date).positions()[0])))
            .toArray(),
        Arrays.stream(known).mapToDouble(date -> gains[date]).toArray(),
        panel.horizon());
  }

  /** The noise is Newey and West's, since outcomes overlap and luck lasts. */
  Edge edge() {
    int count = gains.length;
    if (count == 0) {
      return new Edge(0, 0);
    }
    double mean = Statistics.mean(gains);
    int lags = Math.min(5 * Math.max(horizon, 5), horizon + count / 25);
    double variance = 0;
    for (int lag = 0; lag <= lags; lag++) {
      double weight = lag == 0 ? 1 : 2 * (1 - lag / (lags + 1.0));
      for (int date = lag; date < count; date++) {
        variance += weight * (gains[date] - mean) * (gains[date - lag] - mean) / count;
      }
    }
    return new Edge(mean, Math.sqrt(Math.max(0, variance)));
  }

  /**
   * The dates that an alarm needs. Without held-out rows, these dates must show their own noise.
   */
  int datesNeeded(@Nullable Edge heldOut) {
    return heldOut == null ? Math.max(60, 20 * horizon) : Math.max(10, 2 * horizon);
  }

  /**
   * The shortest of the last month, quarter, year and all dates in which the model was behind,
   * beyond noise, by an amount that matters. Any lag on its held-out rows does not count.
   */
  Optional<DailyGains> lapse(@Nullable Edge heldOut, double worthwhile) {
    if (gains.length < datesNeeded(heldOut)) {
      return Optional.empty();
    }
    Edge usual = heldOut == null ? new Edge(0, edge().noise()) : heldOut;
    return Arrays.stream(DAYS_LOOKED_BACK)
        .mapToObj(this::last)
        .filter(
            recent ->
                recent.gains.length >= datesNeeded(usual) && recent.isBehind(usual, worthwhile))
        .findFirst();
  }

  private DailyGains last(long days) {
    int found = Arrays.binarySearch(times, times[times.length - 1] - days * TimeScale.DAY);
    int first = found >= 0 ? found + 1 : -found - 1;
    return new DailyGains(
        Arrays.copyOfRange(times, first, times.length),
        Arrays.copyOfRange(gains, first, gains.length),
        horizon);
  }

  /** Few dates understate their own noise, and those of a crisis have more than was held out. */
  private boolean isBehind(Edge usual, double worthwhile) {
    Edge own = edge();
    double error = Math.max(own.noise(), usual.noise()) / Math.sqrt(gains.length);
    double shorter = Math.max(1, YEAR / (times[times.length - 1] - times[0]));
    return own.gain()
        < Math.min(0, usual.gain())
            - worthwhile
            - (LIMIT + MORE_PER_LOG_SHORTER * Math.log(shorter)) * error;
  }
}

package glad.encoders.factors;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.encoders.series.Recent;

/**
 * What factors are made from. Unless it says otherwise, a method covers the last {@code bars} bars.
 *
 * @param exposure of the symbol's returns (y) to the market's (x)
 */
record FactorInputs(MarketWindow window, Comovement exposure) {

  /** The close {@code to} bars ago over the close {@code from} bars ago. */
  double growth(int from, int to) {
    return close(to) / close(from);
  }

  double mean(Measure measure, int bars) {
    return Recent.mean(window, measure, 0, bars);
  }

  /** The root mean square. */
  double size(Measure measure, int bars) {
    return Recent.rootMeanSquare(window, measure, 0, bars);
  }

  double aboveAverage(int bars) {
    double sum = 0;
    for (int ago = 0; ago < bars; ago++) {
      sum += close(ago);
    }
    return close(0) * bars / sum;
  }

  /** The close, from 0 at the lowest low to 1 at the highest high. */
  double rangePosition(int bars) {
    double lowest = window.lowest(bars);
    return (close(0) - lowest) / (window.highest(bars) - lowest);
  }

  /** The largest return in the direction of {@code sign}, 1 or -1. */
  double largestMove(int sign, int bars) {
    double largest = Double.NEGATIVE_INFINITY;
    for (int ago = 0; ago < bars; ago++) {
      double move = sign * window.measure(Measure.RETURN, ago);
      largest = move > largest ? move : largest;
    }
    return largest;
  }

  /** About a mean of 0. */
  double skew(int bars) {
    double squares = 0;
    double cubes = 0;
    for (int ago = 0; ago < bars; ago++) {
      double move = window.measure(Measure.RETURN, ago);
      squares += move * move;
      cubes += move * move * move;
    }
    return cubes / (squares * Math.sqrt(squares));
  }

  /** The mean of close times volume, over the bars that have a volume. */
  double tradedValue(int bars) {
    double sum = 0;
    int known = 0;
    for (int ago = 0; ago < bars; ago++) {
      double value = close(ago) * window.get(Field.VOLUME, ago);
      if (value > 0) {
        sum += value;
        known++;
      }
    }
    return sum / known;
  }

  /** Amihud's measure: the mean absolute return per unit of traded value. */
  double illiquidity(int bars) {
    double sum = 0;
    int known = 0;
    for (int ago = 0; ago < bars; ago++) {
      double value = close(ago) * window.get(Field.VOLUME, ago);
      if (value > 0) {
        sum += Math.abs(window.measure(Measure.RETURN, ago)) / value;
        known++;
      }
    }
    return sum / known;
  }

  double priceVolumeCorrelation(int bars) {
    Comovement sums = new Comovement();
    for (int ago = 0; ago < bars; ago++) {
      sums.add(close(ago) - close(0), window.relativeVolume(ago));
    }
    return sums.correlation();
  }

  /** Of each return with its bar's change in log volume. */
  double returnVolumeCorrelation(int bars) {
    Comovement sums = new Comovement();
    for (int ago = 0; ago < bars; ago++) {
      sums.add(
          window.measure(Measure.RETURN, ago),
          window.relativeVolume(ago) - window.relativeVolume(ago + 1));
    }
    return sums.correlation();
  }

  private double close(int ago) {
    return window.get(Field.CLOSE, ago);
  }
}

package glad.data.prices;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A calm random walk on weekdays in Yahoo's layout, into which a test writes its faults. */
final class Walk {
  static final int OPEN = 0;
  static final int HIGH = 1;
  static final int LOW = 2;
  static final int CLOSE = 3;
  static final int ADJUSTED = 4;
  static final int VOLUME = 5;

  final List<LocalDate> dates;
  final double[][] bars;

  Walk(int size, long seed) {
    dates =
        Stream.iterate(LocalDate.of(2021, 1, 4), day -> day.plusDays(1))
            .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0)
            .limit(size)
            .toList();
    bars = new double[size][];
    Random random = new Random(seed);
    double close = 400;
    for (int bar = 0; bar < size; bar++) {
      double open = close * (1 + 0.003 * random.nextGaussian());
      close = open * (1 + 0.01 * random.nextGaussian());
      double high = Math.max(open, close) * 1.004;
      double low = Math.min(open, close) * 0.996;
      bars[bar] = new double[] {open, high, low, close, close, 4000 + random.nextInt(4000)};
    }
  }

  /** Multiplies some columns of the bars {@code from} (inclusive) to {@code to} (exclusive). */
  Walk times(double factor, int from, int to, int... columns) {
    for (int bar = from; bar < to; bar++) {
      for (int column : columns) {
        bars[bar][column] *= factor;
      }
    }
    return this;
  }

  Walk pricesTimes(double factor, int from, int to) {
    return times(factor, from, to, OPEN, HIGH, LOW, CLOSE, ADJUSTED);
  }

  /** Carries the close forward, with no volume, and goes on from it afterwards. */
  Walk halted(int from, int to) {
    double close = bars[from - 1][CLOSE];
    pricesTimes(close / bars[to - 1][CLOSE], to, bars.length);
    for (int bar = from; bar < to; bar++) {
      bars[bar] = new double[] {close, close, close, close, close, 0};
    }
    return this;
  }

  String text() {
    return text("Adj Close", bars.length);
  }

  /** The first bars, with the fifth number under the given name. */
  String text(String fifth, int size) {
    StringBuilder text = new StringBuilder("Date,Open,High,Low,Close," + fifth + ",Volume\n");
    for (int bar = 0; bar < size; bar++) {
      text.append(dates.get(bar));
      for (double value : bars[bar]) {
        text.append(',').append(value);
      }
      text.append('\n');
    }
    return text.toString();
  }
}

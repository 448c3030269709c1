package glad.forecast.scale;

import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import java.util.stream.DoubleStream;

/**
 * Measures prices as log ratios to the window's last close, and volumes as log ratios to the
 * window's geometric mean. Neither a symbol's name nor its price level matters.
 *
 * @param priceUnit the deviation of one-bar log returns over all training rows
 * @param volumeUnit the deviation of the last bar's log volume ratio
 */
record RelativeFrames(double priceUnit, double volumeUnit) implements Frames {

  static RelativeFrames fit(ForecastTask task, TrainingSet training) {
    int nextClose = task.outputs().indexOf(Field.CLOSE);
    DoubleStream.Builder returns = DoubleStream.builder();
    DoubleStream.Builder volumes = DoubleStream.builder();
    for (int row = 0; row < training.size(); row++) {
      MarketWindow window = (MarketWindow) training.windows().get(row);
      Frame frame = new RelativeFrames(1, 1).of(window);
      returns.add(frame.scale(Field.CLOSE, training.outcomes().values(row)[nextClose]));
      volumes.add(frame.scale(Field.VOLUME, window.get(Field.VOLUME, 0)));
    }
    return new RelativeFrames(
        Units.of(returns.build()).deviation(), Units.of(volumes.build()).deviation());
  }

  static RelativeFrames restore(State state) {
    return new RelativeFrames(state.number("priceUnit"), state.number("volumeUnit"));
  }

  @Override
  public State state() {
    return State.builder().put("priceUnit", priceUnit).put("volumeUnit", volumeUnit).build();
  }

  @Override
  public Frame of(MarketWindow window) {
    double close = window.get(Field.CLOSE, 0);
    double volume = usualVolume(window);
    return new Frame() {
      @Override
      public double scale(Field field, double value) {
        return field == Field.VOLUME
            ? StrictMath.log(value / volume) / volumeUnit
            : StrictMath.log(value / close) / priceUnit;
      }

      @Override
      public double unscale(Field field, double scaled) {
        if (field == Field.VOLUME) {
          return Double.isNaN(volume) ? 0 : volume * StrictMath.exp(scaled * volumeUnit);
        }
        return close * StrictMath.exp(scaled * priceUnit);
      }
    };
  }

  /** The geometric mean of the known volumes; NaN if there are none. */
  private static double usualVolume(MarketWindow window) {
    double sum = 0;
    int known = 0;
    for (int ago = 0; ago < window.length(); ago++) {
      double volume = window.get(Field.VOLUME, ago);
      if (volume > 0) {
        sum += StrictMath.log(volume);
        known++;
      }
    }
    return StrictMath.exp(sum / known);
  }
}

package glad.forecast.scale;

import glad.api.series.Moments;
import java.util.stream.DoubleStream;

/** Centres and sizes that are always safe to subtract and to divide by. */
final class Units {
  private Units() {}

  /** Of the known values. For values that never moved, the deviation is their size, or else 1. */
  static Moments of(DoubleStream values) {
    double[] known = values.filter(Double::isFinite).toArray();
    Moments moments = known.length == 0 ? new Moments(0, 0) : Moments.of(known);
    double size = Math.abs(moments.mean());
    return moments.deviation() > 1e-12 * size
        ? moments
        : new Moments(moments.mean(), size == 0 ? 1 : size);
  }
}

package glad.forecast.scale;

import glad.api.series.Field;

/** The origin and unit in which one window, and what follows it, is measured. */
interface Frame {
  /** The number that a model sees; NaN for an unknown volume. */
  double scale(Field field, double value);

  /** The inverse of {@link #scale}. */
  double unscale(Field field, double scaled);
}

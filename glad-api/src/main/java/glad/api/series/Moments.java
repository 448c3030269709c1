package glad.api.series;

/**
 * The mean and the deviation of some values, from two passes so that a large offset is harmless.
 */
public record Moments(double mean, double deviation) {
  /** Values that deviate by no more than this are flat, and z-normalise to zeros. */
  public static final double FLAT = 1e-8;

  public static Moments of(double[] values) {
    return of(values, 0, 1);
  }

  /** Of one channel of {@code [steps, channels]}. */
  public static Moments of(double[] values, int channel, int channels) {
    int steps = values.length / channels;
    double origin = values[channel];
    double sum = 0;
    for (int i = channel; i < values.length; i += channels) {
      sum += values[i] - origin;
    }
    double shift = sum / steps;
    double squares = 0;
    for (int i = channel; i < values.length; i += channels) {
      double centred = values[i] - origin - shift;
      squares += centred * centred;
    }
    return new Moments(origin + shift, Math.sqrt(squares / steps));
  }

  /** What z-normalising multiplies by. */
  public double factor() {
    return deviation > FLAT ? 1 / deviation : 0;
  }
}

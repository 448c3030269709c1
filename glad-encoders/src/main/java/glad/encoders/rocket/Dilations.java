package glad.encoders.rocket;

import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The dilations of a fit, in rising order.
 *
 * @param features how many features each kernel gives at each dilation
 */
record Dilations(int[] sizes, int[] features) {
  private static final int MOST = 32;

  /** Spaces dilations evenly in their logarithm, up to the one that spans the window. */
  static Dilations of(int steps, int featuresPerKernel) {
    int draws = Math.min(MOST, featuresPerKernel);
    double largest = Math.max(1, (steps - 1.0) / (Convolutions.TAPS - 1));
    SortedMap<Integer, Integer> occurrences = new TreeMap<>();
    for (int i = 0; i < draws; i++) {
      double exponent = (double) i / Math.max(1, draws - 1);
      occurrences.merge((int) StrictMath.pow(largest, exponent), 1, Integer::sum);
    }
    int[] features =
        occurrences.values().stream()
            .mapToInt(times -> times * featuresPerKernel / draws)
            .toArray();
    int left = featuresPerKernel;
    for (int dealt : features) {
      left -= dealt;
    }
    for (int i = 0; i < left; i++) {
      features[i % features.length]++;
    }
    return new Dilations(occurrences.keySet().stream().mapToInt(d -> d).toArray(), features);
  }

  int largest() {
    return sizes[sizes.length - 1];
  }
}

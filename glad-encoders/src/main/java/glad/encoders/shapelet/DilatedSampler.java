package glad.encoders.shapelet;

import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.encoders.series.Draws;
import glad.encoders.series.Quantiles;
import glad.tensor.kernel.SeriesKernels.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Draws the shapelets and thresholds of one RDST fit. */
final class DilatedSampler {
  private static final int LONGEST = 11;
  private static final int PARTNER_TRIES = 32;

  private final TrainingSet training;
  private final RandomGenerator random;
  private final ChannelScale scale;
  private final int[][] rowsByClass;
  private final int steps;
  private final int length;

  private record Footprint(int dilation, boolean normalised) {}

  DilatedSampler(TrainingSet training, RandomGenerator random) {
    this.training = training;
    this.random = random;
    scale = ChannelScale.of(training);
    rowsByClass = Draws.rowsByClass(training.outcomes());
    steps = Draws.medianLength(training);
    length = Math.min(LONGEST, Math.max(2, steps / 2));
  }

  /** Few short windows run out of dissimilar starts, and then give fewer shapelets. */
  FittedRdst sample(Rdst.Config config) {
    Map<Footprint, Starts> starts = new HashMap<>();
    List<Shapelet> shapelets = new ArrayList<>();
    float[] thresholds = new float[config.count()];
    for (int i = 0; i < config.count(); i++) {
      int dilation = Draws.logUniform(Math.max(1, (steps - 1) / (length - 1)), random);
      boolean normalised = random.nextDouble() < config.normalisedShare();
      Starts free =
          starts.computeIfAbsent(new Footprint(dilation, normalised), f -> new Starts(dilation));
      if (free.openRows > 0) {
        Place place = free.take();
        Window window = training.windows().get(place.row());
        double[][] values = Shapelet.cut(window, place.start(), length, dilation);
        Shapelet shapelet = Shapelet.of(values, 0, dilation, normalised, scale);
        thresholds[shapelets.size()] = threshold(shapelet, partner(place.row()));
        shapelets.add(shapelet);
      }
    }
    return new FittedRdst(
        new ShapeletBank(shapelets, scale), Arrays.copyOf(thresholds, shapelets.size()));
  }

  /** Between the 5th and the 10th percentile of the distances along this window. */
  private float threshold(Shapelet shapelet, Window window) {
    Profiles profiles = new Profiles(Block.single(window), scale, shapelet.span());
    float[] sorted =
        Quantiles.sorted(profiles.slide(shapelet, Metric.ABSOLUTE), profiles.count(shapelet));
    float low = Quantiles.of(sorted, 0.05);
    return low + random.nextFloat() * (Quantiles.of(sorted, 0.1) - low);
  }

  /** A window of this row's class that does not contain the shapelet; failing that, of any. */
  private Window partner(int row) {
    Window source = training.windows().get(row);
    for (int tries = 0; tries < 2 * PARTNER_TRIES; tries++) {
      int other = random.nextInt(training.size());
      if (tries < PARTNER_TRIES && rowsByClass.length > 0) {
        int[] peers = rowsByClass[training.outcomes().label(row)];
        other = peers[random.nextInt(peers.length)];
      }
      if (!training.windows().get(other).overlaps(source)) {
        return training.windows().get(other);
      }
    }
    return source;
  }

  private record Place(int row, int start) {}

  /** Where a shapelet of one footprint may still be cut without mostly repeating an earlier one. */
  private final class Starts {
    private final int dilation;
    private final int[] rows = IntStream.range(0, training.size()).toArray();
    private final Map<Integer, BitSet> freeByRow = new HashMap<>();
    private int openRows = rows.length;

    Starts(int dilation) {
      this.dilation = dilation;
    }

    Place take() {
      int pick = random.nextInt(openRows);
      int row = rows[pick];
      BitSet free = freeByRow.computeIfAbsent(row, this::allStarts);
      int start = free.nextSetBit(0);
      for (int skip = random.nextInt(free.cardinality()); skip > 0; skip--) {
        start = free.nextSetBit(start + 1);
      }
      int reach = length - Math.max(1, length / 2) - 1;
      for (int j = -Math.min(reach, start / dilation); j <= reach; j++) {
        free.clear(start + j * dilation);
      }
      if (free.isEmpty()) {
        rows[pick] = rows[--openRows];
      }
      return new Place(row, start);
    }

    private BitSet allStarts(int row) {
      BitSet all = new BitSet();
      all.set(0, Math.max(1, training.windows().get(row).length() - (length - 1) * dilation));
      return all;
    }
  }
}

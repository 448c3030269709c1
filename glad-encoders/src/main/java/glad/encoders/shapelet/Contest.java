package glad.encoders.shapelet;

import static glad.tensor.kernel.Kernels.LANES;

import glad.api.series.TrainingSet;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.encoders.series.Quantiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Ranks candidates by their distances to a sample of training rows. */
final class Contest {
  /** Candidates whose distances to all rows are held at a time. */
  private static final int HEAT = 64;

  /** The share of rows that count as near a shapelet: a telling pattern is a rare one. */
  private static final double NEAR = 0.03;

  /** A candidate with its best quality over the configured distances. */
  record Entry(Candidate candidate, double quality) {}

  private final TrainingSet sample;
  private final ChannelScale scale;
  private final Shapelets.Config config;
  private final List<Block> blocks;
  private final List<Profiles> profiles;
  private final Separation separation;

  Contest(TrainingSet sample, ChannelScale scale, Shapelets.Config config) {
    this.sample = sample;
    this.scale = scale;
    this.config = config;
    blocks = Block.split(sample.windows(), scale.channels());
    profiles = blocks.stream().map(b -> new Profiles(b, scale, sample.shape().length())).toList();
    separation =
        new Separation(
            IntStream.range(0, sample.size()).map(sample.outcomes()::label).toArray(),
            sample.outcomes().classCount());
  }

  List<Entry> score(List<Candidate> candidates) {
    double[] qualities = new double[candidates.size()];
    forEachDistance(
        candidates.stream().map(Candidate::shapelet).toList(),
        (distances, feature) -> {
          int c = feature / config.distances().size();
          qualities[c] = Math.max(qualities[c], quality(distances, candidates.get(c).label()));
        });
    return IntStream.range(0, qualities.length)
        .mapToObj(c -> new Entry(candidates.get(c), qualities[c]))
        .toList();
  }

  /**
   * The best entries, best first. Those with no quality, those that overlap a better one and, among
   * labelled cases, those beyond their class's share are taken only to make up the count.
   */
  List<Entry> best(List<Entry> entries, int count) {
    List<Entry> ranked =
        entries.stream().sorted(Comparator.comparingDouble(Entry::quality).reversed()).toList();
    int classes = (int) entries.stream().mapToInt(e -> e.candidate().label()).distinct().count();
    int quota = sample.shape().market() ? count : (count + classes - 1) / Math.max(1, classes);
    int[] taken = new int[sample.outcomes().classCount()];
    List<Candidate> distinct = new ArrayList<>();
    Set<Integer> ranks = new LinkedHashSet<>();
    for (int rank = 0; rank < ranked.size() && ranks.size() < count; rank++) {
      Candidate candidate = ranked.get(rank).candidate();
      if (ranked.get(rank).quality() > 0
          && taken[candidate.label()] < quota
          && distinct.stream().noneMatch(candidate::overlaps)) {
        taken[candidate.label()]++;
        distinct.add(candidate);
        ranks.add(rank);
      }
    }
    for (int rank = 0; ranks.size() < count; rank++) {
      ranks.add(rank);
    }
    return ranks.stream().sorted().map(ranked::get).toList();
  }

  /** For each distance of each shapelet, a positive size that counts as near. */
  float[] nearDistances(List<Shapelet> shapelets) {
    float[] near = new float[shapelets.size() * config.distances().size()];
    forEachDistance(
        shapelets,
        (distances, feature) -> {
          float[] sorted = Quantiles.sorted(distances, distances.length);
          // Where many rows match exactly, near must still lie above rounding errors.
          float least = Math.max(1e-6f * sorted[sorted.length / 2], 1e-9f);
          near[feature] = Math.max(Quantiles.of(sorted, NEAR), least);
        });
    return near;
  }

  private double quality(float[] distances, int label) {
    if (config.selection() == Shapelets.Selection.F_STATISTIC) {
      return separation.fStatistic(distances);
    }
    if (label < 0) {
      return IntStream.range(0, sample.outcomes().classCount())
          .mapToDouble(any -> quality(distances, any))
          .max()
          .orElse(0);
    }
    return sample.shape().market()
        ? separation.gainAtPercentiles(distances, label)
        : separation.bestGain(distances, label);
  }

  /** Hands over one distance of one shapelet to every row, with its index among all of them. */
  private void forEachDistance(List<Shapelet> shapelets, ObjIntConsumer<float[]> consumer) {
    int kinds = config.distances().size();
    int[] order = ShapeletBank.byFootprint(shapelets);
    float[][] distances = new float[HEAT * kinds][sample.size()];
    float[] features = new float[HEAT * kinds * LANES];
    for (int first = 0; first < order.length; first += HEAT) {
      int[] heat = Arrays.copyOfRange(order, first, Math.min(order.length, first + HEAT));
      ShapeletBank bank =
          new ShapeletBank(Arrays.stream(heat).mapToObj(shapelets::get).toList(), scale);
      for (int b = 0; b < blocks.size(); b++) {
        bank.writeDistances(profiles.get(b), config.distances(), features);
        int[] rows = blocks.get(b).rows();
        for (int f = 0; f < heat.length * kinds; f++) {
          for (int lane = 0; lane < rows.length; lane++) {
            distances[f][rows[lane]] = features[f * LANES + lane];
          }
        }
      }
      for (int f = 0; f < heat.length * kinds; f++) {
        consumer.accept(distances[f], heat[f / kinds] * kinds + f % kinds);
      }
    }
  }
}

package glad.contrastive.loss;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Batch;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** TS2Vec's loss: two crops must agree on their shared steps, at every resolution. */
public final class Hierarchical extends NamedProvider<Hierarchical.Config>
    implements LossProvider<Hierarchical.Config> {
  private static final String NAME = "hierarchical";

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(
              value = "1024",
              min = 2,
              max = 4096,
              doc = "Most steps that the crops span; memory grows with its square.")
          int span)
      implements Loss {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public void check(Setup setup) {
      Refusals.requireAnyLength(NAME, setup);
      Refusals.requireAlignedViews(NAME, setup);
      if (setup.geometry().stride() != 1) {
        throw new ConfigException(
            "",
            NAME
                + " matches crops step by step, but the backbone gives one vector per "
                + setup.geometry().stride()
                + " steps; replace either");
      }
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      return this::contrastCrops;
    }

    private Tensor contrastCrops(Step step) {
      Batch batch = step.batch();
      RandomGenerator random = step.random();
      int length = Math.min(span, batch.steps());
      int shared = between(Math.min(2, length), length, random);
      int start = between(0, length - shared, random);
      int before = between(0, start, random);
      int after = between(0, length - start - shared, random);
      // The lengths are drawn for the longest row; a shorter one gives what it has.
      int[] room = batch.lengths();
      int[] common = take(room, shared);
      int[] earlier = take(room, before);
      int[] later = take(room, after);
      int[] zeros = new int[batch.size()];
      Batch both = batch.randomCrop(sum(earlier, sum(common, later)), random);
      Batch early = step.encodeAugmented(both.crop(zeros, sum(earlier, common)));
      Batch late = step.encodeAugmented(both.crop(earlier, sum(common, later)));
      return loss(
          early.crop(earlier, common).zeroPadded(),
          late.crop(zeros, common).zeroPadded(),
          Contrast.overlaps(step));
    }
  }

  /** The mean over resolutions of half the contrast across rows and half that across time. */
  static Tensor loss(Tensor firstView, Tensor secondView, boolean[] overlaps) {
    Tensor first = firstView;
    Tensor second = secondView;
    Tensor total = Contrast.acrossRows(first, second, overlaps);
    int levels = 1;
    while (first.size(1) > 1) {
      total = total.add(Contrast.pair(first, second, null, 1));
      first = Pooling.maxPool(first, 2, 2, 0);
      second = Pooling.maxPool(second, 2, 2, 0);
      total = total.add(Contrast.acrossRows(first, second, overlaps));
      levels++;
    }
    return total.div(2.0 * levels);
  }

  /** Takes up to {@code wanted} steps out of each row's room. */
  private static int[] take(int[] room, int wanted) {
    int[] taken = Arrays.stream(room).map(left -> Math.min(left, wanted)).toArray();
    Arrays.setAll(room, row -> room[row] - taken[row]);
    return taken;
  }

  private static int[] sum(int[] first, int[] second) {
    return IntStream.range(0, first.length).map(row -> first[row] + second[row]).toArray();
  }

  private static int between(int least, int most, RandomGenerator random) {
    return least + random.nextInt(most - least + 1);
  }

  public Hierarchical() {
    super(
        NAME,
        Config.class,
        "TS2Vec's contrast of overlapping crops, across windows and time, at every scale.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}

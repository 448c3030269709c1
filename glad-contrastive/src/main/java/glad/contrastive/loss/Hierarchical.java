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
      return loss(early.crop(earlier, common), late.crop(zeros, common), Contrast.overlaps(step));
    }
  }

  /** The mean over resolutions of half the contrast across rows and half that across time. */
  static Tensor loss(Batch first, Batch second, boolean[] overlaps) {
    Tensor total = Tensor.scalar(0);
    for (int levels = 1; ; levels++) {
      // Zeros in the padding draw no gradient and repel nothing.
      Tensor early = first.zeroPadded();
      Tensor late = second.zeroPadded();
      total = total.add(Contrast.acrossRows(early, late, overlaps));
      if (first.steps() == 1) {
        return total.div(2.0 * levels);
      }
      total = total.add(Contrast.pair(early, late, null, 1));
      first = halved(first);
      second = halved(second);
    }
  }

  /** The maximum of each two steps, in which padding never wins. */
  private static Batch halved(Batch batch) {
    Tensor values = batch.values();
    if (batch.shortest() < batch.steps()) {
      int[] lengths = batch.lengths();
      int size = batch.steps() * batch.channels();
      boolean[] padding = new boolean[values.size()];
      for (int row = 0; row < lengths.length; row++) {
        Arrays.fill(padding, row * size + lengths[row] * batch.channels(), (row + 1) * size, true);
      }
      values = values.maskedFill(padding, -Float.MAX_VALUE);
    }
    return batch.encoded(Pooling.maxPool(values, 2, 2, 0), 2);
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

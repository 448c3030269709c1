package glad.contrastive;

import glad.api.Component;
import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Bars;
import glad.api.series.CaseWindow;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.train.Augmentation;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Miner;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainable;
import glad.api.train.Trainee;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Data and components for the tests. */
public final class Fixtures {
  public static final Catalog CATALOG = Catalog.builtIn();

  private Fixtures() {}

  /** Builds a component from JSON that may use single quotes. */
  public static <T> T build(Catalog catalog, Class<T> type, String json) {
    Kind kind = type.getAnnotation(Component.class).value();
    var spec = Json.parse(json.replace('\'', '"'));
    return catalog.build(
        type, catalog.resolve(kind, spec, "/arm", new Catalog.Defaults(false, true)), "/arm");
  }

  public static <T> T build(Class<T> type, String json) {
    return build(CATALOG, type, json);
  }

  public static FittedEncoder fit(String json, TrainingSet training) {
    return build(Encoder.class, json).fit(training, new SplittableRandom(1));
  }

  /**
   * Consecutive windows of 16 bars, labelled by the next bar's direction.
   *
   * @param memory how much of the return three bars earlier each return repeats
   */
  public static TrainingSet market(int rows, double memory, long seed) {
    int lookBack = MarketWindow.scaledLookBack(16);
    int size = lookBack + rows;
    var random = new java.util.Random(seed);
    long[] time = new long[size];
    double[][] bars = new double[5][size];
    double[] returns = new double[size];
    double previous = 100;
    for (int bar = 0; bar < size; bar++) {
      returns[bar] = 0.01 * random.nextGaussian() + (bar < 3 ? 0 : memory * returns[bar - 3]);
      double open = previous * (1 + 0.003 * random.nextGaussian());
      previous *= 1 + returns[bar];
      time[bar] = bar * TimeScale.DAY;
      bars[0][bar] = open;
      bars[1][bar] = Math.max(open, previous) * (1 + 0.005 * random.nextInt(3));
      bars[2][bar] = Math.min(open, previous) * (1 - 0.005 * random.nextInt(3));
      bars[3][bar] = previous;
      bars[4][bar] = 1000 + random.nextInt(1000);
    }
    Series series =
        new Series(
            Bars.of("A", TimeScale.DATE, time, bars[0], bars[1], bars[2], bars[3], bars[4]),
            Map.of());
    int[] ends = IntStream.range(lookBack - 1, size - 1).toArray();
    return new TrainingSet(
        new WindowShape(16, 16, series.channelNames(), true),
        Arrays.stream(ends).<Window>mapToObj(end -> series.window(end, 16, lookBack)).toList(),
        Outcomes.ofClasses(
                Arrays.stream(ends).map(end -> returns[end + 1] > 0 ? 1 : 0).toArray(), 2)
            .dated(
                Arrays.stream(ends).mapToLong(end -> time[end]).toArray(),
                Arrays.stream(ends).mapToLong(end -> time[end + 1]).toArray()));
  }

  /** Random walks in two channels, of the given lengths, with alternating labels. */
  public static TrainingSet cases(int... lengths) {
    var random = new java.util.Random(lengths.length);
    List<Window> windows = new ArrayList<>();
    for (int length : lengths) {
      double[] values = new double[2 * length];
      Arrays.setAll(values, i -> (i < 2 ? 0 : values[i - 2]) + random.nextGaussian());
      windows.add(new CaseWindow(values, 2));
    }
    return labelled(windows);
  }

  public static TrainingSet labelled(List<Window> windows) {
    var lengths = windows.stream().mapToInt(Window::length).summaryStatistics();
    List<String> names =
        IntStream.range(0, windows.get(0).channels()).mapToObj(i -> "channel" + i).toList();
    return new TrainingSet(
        new WindowShape(lengths.getMax(), lengths.getMin(), names, false),
        windows,
        Outcomes.ofClasses(IntStream.range(0, windows.size()).map(row -> row % 2).toArray(), 2));
  }

  /** A trainee whose network returns its input. */
  public static Trainee identity(TrainingSet training, Miner miner, Augmentation... augmentations) {
    Geometry geometry = new Geometry(training.shape().channels().size(), 1, 1, true, false);
    Setup setup =
        new Setup(
            geometry,
            List.of(Pooling.LAST),
            List.of(augmentations),
            false,
            training.shape().market(),
            true);
    Trainable network =
        Trainable.build(
            Parameters.seeded(new SplittableRandom(1)), scope -> (batch, pass) -> batch.values());
    return new Trainee(setup, network, training, Batch::of, miner);
  }

  public static Step step(Trainee trainee, int... rows) {
    return trainee.step(0, rows, Pass.inference(), new SplittableRandom(1));
  }

  public static float[][] rows(FittedEncoder encoder, List<Window> windows) {
    Embeddings embeddings = encoder.encode(windows);
    return IntStream.range(0, embeddings.size())
        .mapToObj(embeddings::sharedRow)
        .toArray(float[][]::new);
  }

  public static double[] curve(FittedEncoder encoder, String name) {
    return encoder.describe().curves().stream()
        .filter(curve -> curve.name().equals(name))
        .findFirst()
        .orElseThrow()
        .values();
  }
}

package glad.bench;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Network;
import glad.data.synth.SyntheticMarket;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.tensor.Linear;
import glad.tensor.Optimizer;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The network of the preset {@code patched-cnn}, from a panel's per-bar measures onwards: each run
 * gathers other windows, scales them and takes their asinh.
 */
final class PatchedCnn {
  private static final int SYMBOLS = 100;
  private static final int BARS = 3000;
  private static final int LENGTH = 256;
  private static final int CHANNELS = 6;
  private static final int BATCHES = 400;
  private static final int BATCH = 512;
  private static final int CLASSES = 5;

  /** The windows that the contrastive encoder takes through this network at once. */
  private static final int CHUNK = 16;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Parameters parameters = Parameters.seeded(random);
  private final Map<String, Tensor> inputs = new LinkedHashMap<>();
  private final List<Series> panel = new ArrayList<>();
  private final Workspace workspace = new Workspace();
  private final Tensor means = Tensor.of(new float[] {0, 0, 0.3f, 0.3f, 1, 0}, CHANNELS);
  private final Tensor factors = Tensor.of(new float[] {2, 1, 3, 3, 2, 2}, CHANNELS);

  /** The last bar of each window to draw, counted through the whole panel. */
  private final int[] ends = new int[BATCHES * BATCH];

  private int drawn;

  PatchedCnn() {
    for (Bars bars : new SyntheticMarket(SYMBOLS, BARS, 1, 0.3, 0).generate()) {
      panel.add(new Series(bars, Map.of()));
    }
    Arrays.setAll(ends, i -> random.nextInt(SYMBOLS) * BARS + random.nextInt(LENGTH, BARS));
    float[] measures = new float[SYMBOLS * BARS * CHANNELS];
    for (int bar = 0; bar < SYMBOLS * BARS; bar++) {
      if (bar % BARS > 0) {
        MarketWindow last = panel.get(bar / BARS).window(bar % BARS, 1, 2);
        for (Measure measure : Measure.values()) {
          measures[bar * CHANNELS + measure.channel()] = (float) last.measure(measure, 0);
        }
        measures[bar * CHANNELS + MarketWindow.VOLUME_CHANNEL] =
            (float) Math.log(last.get(Field.VOLUME, 0));
      }
    }
    float[] draws = new float[ends.length * 3];
    for (int i = 0; i < ends.length; i++) {
      MarketWindow window = window(ends[i]);
      draws[3 * i] = (float) ends[i];
      draws[3 * i + 1] = (float) window.unit();
      draws[3 * i + 2] = (float) (Math.log(window.get(Field.VOLUME, 0)) - window.relativeVolume(0));
    }
    inputs.put("measures", Tensor.wrap(measures, SYMBOLS * BARS, CHANNELS));
    inputs.put("draws", Tensor.wrap(draws, BATCHES, BATCH, 3));
    inputs.put("means", means);
    inputs.put("factors", factors);
  }

  /** A step of AdamW on class prototypes. A window's class is its last bar's number, modulo 5. */
  Workload step() {
    Network network = network(parameters);
    Linear projection = new Linear(parameters.scope("projection"), 64, 16);
    Tensor prototypes = parameters.scope("classes").normal("prototypes", 1, CLASSES, 16);
    Optimizer optimizer = Optimizer.adamW(parameters, 0.003, 0.1);
    inputs.putAll(parameters.frozenCopy().named());
    return new Workload(
        inputs,
        () -> {
          float total = 0;
          for (int part = 0; part < BATCH / CHUNK; part++) {
            int[] rows = nextChunk();
            total +=
                workspace.call(
                    () -> {
                      Tensor loss =
                          projection
                              .apply(embed(network, rows))
                              .normalize(1)
                              .matmulTransposed(prototypes.normalize(1))
                              .div(0.4)
                              .crossEntropy(Arrays.stream(rows).map(end -> end % CLASSES).toArray())
                              .mul((double) CHUNK / BATCH);
                      loss.backward();
                      return loss.item();
                    });
          }
          optimizer.step();
          return new float[] {total};
        });
  }

  /** The embeddings of one batch. */
  Workload inference() {
    Network unused = network(parameters);
    Network network = network(parameters.frozenView());
    inputs.putAll(parameters.frozenCopy().named());
    return new Workload(
        inputs,
        () -> {
          float[] all = new float[BATCH * 64];
          for (int at = 0; at < all.length; at += CHUNK * 64) {
            System.arraycopy(
                workspace.call(() -> embed(network, nextChunk()).toArray()),
                0,
                all,
                at,
                CHUNK * 64);
          }
          return all;
        });
  }

  private static Network network(Parameters scope) {
    return Catalog.builtIn()
        .build(
            Backbone.class,
            Json.object().put("type", "causal-cnn").put("patch", 8).put("blocks", 4),
            "")
        .build(scope, CHANNELS, LENGTH);
  }

  private int[] nextChunk() {
    int from = drawn;
    drawn = (drawn + CHUNK) % ends.length;
    return Arrays.copyOfRange(ends, from, from + CHUNK);
  }

  private MarketWindow window(int end) {
    return panel.get(end / BARS).window(end % BARS, LENGTH, MarketWindow.scaledLookBack(LENGTH));
  }

  private Tensor embed(Network network, int[] rows) {
    Batch batch = Batch.of(Arrays.stream(rows).mapToObj(this::window).toList());
    Tensor steps =
        network.apply(
            batch.with(batch.values().sub(means).mul(factors), Domain.SEQUENCE), Pass.inference());
    return Tensor.concat(1, Pooling.MEAN.apply(steps), Pooling.LAST.apply(steps));
  }
}

package glad.contrastive.encode;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.execute.IdleCores;
import glad.api.series.Window;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.api.train.Setup;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All of an encoder but its weights: the way from windows to embeddings.
 *
 * @param side none if only the training needs them
 * @param gated whether {@link ChannelGates} come before the backbone
 */
record Architecture(Backbone backbone, Setup setup, Input input, SideInputs side, boolean gated) {
  /** The time steps encoded at once: few enough for every layer's output to stay in cache. */
  private static final int CHUNK_STEPS = 512;

  /** A dense network reads all its weights for each chunk, so it needs more rows in one. */
  private static final int DENSE_CHUNK = 128;

  /** All networks embed in the same few, so the memory kept grows with the threads alone. */
  private static final Workspaces WORKSPACES = new Workspaces();

  Network build(Parameters weights) {
    Network inner = backbone.build(weights, input.channels(), input.length());
    return input.before(gated ? ChannelGates.before(inner, weights, input.channels()) : inner);
  }

  /** The encoders that it cannot embed without. */
  List<FittedEncoder> encoders() {
    return Stream.concat(input.encoders().stream(), side.encoders().stream()).toList();
  }

  Batch load(List<Window> windows) {
    return input.load(windows, new float[0]);
  }

  /**
   * What an embedder makes of each window. Only windows of one length share a batch, so no padding
   * can touch an embedding.
   */
  float[][] embed(Function<Batch, Tensor> embedder, List<Window> windows) {
    Map<Integer, List<Integer>> byLength = new TreeMap<>();
    for (int row = 0; row < windows.size(); row++) {
      byLength.computeIfAbsent(input.steps(windows.get(row)), key -> new ArrayList<>()).add(row);
    }
    Embeddings beside = side.of(windows, IdleCores.NONE);
    float[][] embeddings = new float[windows.size()][];
    byLength.forEach(
        (steps, rows) -> {
          int size = chunk(steps);
          float[] spare =
              new float
                  [setup.candles() ? Math.min(size, rows.size()) * steps * input.channels() : 0];
          for (int from = 0; from < rows.size(); from += size) {
            List<Integer> chunk = rows.subList(from, Math.min(rows.size(), from + size));
            List<Window> some = chunk.stream().map(windows::get).toList();
            float[] pooled =
                WORKSPACES.call(
                    () ->
                        embedder
                            .apply(input.load(some, spare).beside(rows(beside, chunk)))
                            .toArray());
            int width = pooled.length / chunk.size();
            for (int i = 0; i < chunk.size(); i++) {
              embeddings[chunk.get(i)] = Arrays.copyOfRange(pooled, i * width, (i + 1) * width);
            }
          }
        });
    return embeddings;
  }

  /** How many windows of this length go through the network at once. */
  int chunk(int steps) {
    Geometry geometry = setup.geometry();
    if (geometry.fixedLength() && geometry.stride() == Geometry.ALL_STEPS) {
      return DENSE_CHUNK;
    }
    // Patches make a window cheaper, but a backbone that gives one step has still read them all.
    return Math.max(1, CHUNK_STEPS / Math.max(Math.min(steps, 32), geometry.steps(steps)));
  }

  /** The embedder that gives a network's pooled output. */
  Function<Batch, Tensor> pooled(Network network) {
    return batch ->
        setup.pool(
            batch.encoded(network.apply(batch, Pass.inference()), setup.geometry().stride()));
  }

  private static Tensor rows(Embeddings all, List<Integer> rows) {
    int[] picked = rows.stream().mapToInt(Integer::intValue).toArray();
    return Tensor.wrap(all.select(picked).flat(), picked.length, all.width());
  }
}

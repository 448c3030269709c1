package glad.contrastive.encode;

import glad.api.InputException;
import glad.api.series.Window;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Network;
import glad.api.train.Setup;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All of an encoder but its weights: the way from windows to embeddings.
 *
 * <p>Candles are standardised inside the network, so that augmentations still see them as candles.
 * Cases are standardised while they are loaded, before float32 could lose their detail.
 *
 * @param length the steps that the backbone is built for
 * @param gated whether {@link ChannelGates} come before the backbone
 */
record Architecture(
    Backbone backbone, Setup setup, ChannelScaling scaling, int length, boolean gated) {
  /** The time steps encoded at once: few enough for every layer's output to stay in cache. */
  private static final int CHUNK_STEPS = 512;

  Network build(Parameters weights) {
    Network inner = backbone.build(weights, scaling.channels(), length);
    Network network = gated ? ChannelGates.before(inner, weights, scaling.channels()) : inner;
    return setup.candles() ? scaling.before(network) : network;
  }

  Batch load(List<Window> windows) {
    return load(windows, new float[0]);
  }

  private Batch load(List<Window> windows, float[] spare) {
    for (Window window : windows) {
      if (window.channels() != scaling.channels()) {
        throw new InputException(
            "the encoder was trained on "
                + scaling.channels()
                + " channels, but a window has "
                + window.channels()
                + "; give it data with the same columns");
      }
    }
    if (setup.candles() && windows.get(0).length() == length) {
      return Batch.of(windows, spare);
    }
    return Batch.of(
        windows,
        scaling.channels(),
        this::read,
        setup.candles() ? Domain.CANDLES : Domain.SEQUENCE);
  }

  /** Only windows of one length share a batch, so no padding can touch an embedding. */
  float[][] embed(Network network, List<Window> windows) {
    Map<Integer, List<Integer>> byLength = new TreeMap<>();
    for (int row = 0; row < windows.size(); row++) {
      byLength.computeIfAbsent(windows.get(row).length(), key -> new ArrayList<>()).add(row);
    }
    float[][] embeddings = new float[windows.size()][];
    int width = setup.pooledWidth();
    Workspace workspace = new Workspace();
    byLength.forEach(
        (steps, rows) -> {
          int size = chunk(steps);
          float[] spare = new float[Math.min(size, rows.size()) * steps * scaling.channels()];
          for (int from = 0; from < rows.size(); from += size) {
            List<Integer> chunk = rows.subList(from, Math.min(rows.size(), from + size));
            Batch batch = load(chunk.stream().map(windows::get).toList(), spare);
            float[] pooled = workspace.call(() -> pool(network, batch));
            for (int i = 0; i < chunk.size(); i++) {
              embeddings[chunk.get(i)] = Arrays.copyOfRange(pooled, i * width, (i + 1) * width);
            }
          }
        });
    return embeddings;
  }

  /** How many windows of this length go through the network at once. */
  int chunk(int steps) {
    // Patches make a window cheaper, but a backbone that gives one step has still read them all.
    return Math.max(1, CHUNK_STEPS / Math.max(Math.min(steps, 32), setup.geometry().steps(steps)));
  }

  private float[] pool(Network network, Batch batch) {
    Tensor output = network.apply(batch, Pass.inference());
    return setup.pool(batch.encoded(output, setup.geometry().stride())).toArray();
  }

  private double[] read(Window window) {
    double[] values = setup.candles() ? window.values() : scaling.apply(window.values());
    if (!setup.geometry().fixedLength() || window.length() == length) {
      return values;
    }
    // A backbone of one length gets a case's latest steps, after zeros if they are too few.
    double[] fitted = new double[length * scaling.channels()];
    int count = Math.min(values.length, fitted.length);
    System.arraycopy(values, values.length - count, fitted, fitted.length - count, count);
    return fitted;
  }
}

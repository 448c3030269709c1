package glad.bench;

import glad.tensor.Activation;
import glad.tensor.Attention;
import glad.tensor.Conv1d;
import glad.tensor.LayerNorm;
import glad.tensor.Linear;
import glad.tensor.Optimizer;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Builds one network workload through the engine's public API. None has dropout, since the twin
 * could not draw the same masks.
 */
final class Networks {
  private static final int CHANNELS = 6;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Parameters parameters = Parameters.seeded(random);
  private final Map<String, Tensor> inputs = new LinkedHashMap<>();
  private final Workspace workspace = new Workspace();

  /** Five causal blocks on 32 triplets. The hinge is smoothed, so that gradients never vanish. */
  Workload cnnStep() {
    Tensor windows = data("windows", 96, 64, CHANNELS);
    Function<Tensor, Tensor> network = causalCnn(parameters, 5);
    return training(
        () -> {
          Tensor z = network.apply(windows);
          Tensor anchor = z.slice(0, 0, 32);
          Tensor near = anchor.sub(z.slice(0, 32, 64)).square().sum(1);
          Tensor far = anchor.sub(z.slice(0, 64, 96)).square().sum(1);
          return near.sub(far).add(0.2).softplus().mean();
        });
  }

  /** Two causal blocks embed 128 windows of 32 bars. */
  Workload cnnInference() {
    Tensor windows = data("windows", 128, 32, CHANNELS);
    Function<Tensor, Tensor> unused = causalCnn(parameters, 2);
    Function<Tensor, Tensor> network = causalCnn(parameters.frozenView(), 2);
    return workload(() -> network.apply(windows).toArray());
  }

  /** Three encoder layers of width 64 with 8 heads, on 32 windows of 9 bars. */
  Workload transformerStep() {
    Tensor windows = data("windows", 32, 9, CHANNELS);
    Tensor targets = data("targets", 32, 1);
    Function<Tensor, Tensor> layers =
        new Linear(parameters.scope("embedding"), CHANNELS, 64)::apply;
    for (int layer = 0; layer < 3; layer++) {
      layers = layers.andThen(encoderLayer(parameters.scope(Integer.toString(layer))));
    }
    Function<Tensor, Tensor> encoder = layers;
    Linear head = new Linear(parameters.scope("head"), 64, 1);
    return training(
        () -> head.apply(Pooling.LAST.apply(encoder.apply(windows))).sub(targets).square().mean());
  }

  /** TS2Vec's encoder and hierarchical loss, on two views of 8 series of 150 steps. */
  Workload ts2vecStep() {
    Tensor views = data("windows", 16, 150, CHANNELS);
    Function<Tensor, Tensor> layers =
        new Linear(parameters.scope("embedding"), CHANNELS, 64)::apply;
    for (int block = 0; block < 11; block++) {
      Parameters scope = parameters.scope(Integer.toString(block));
      int width = block == 10 ? 320 : 64;
      Conv1d first = new Conv1d(scope.scope("first"), 64, width, 3, 1 << block, Padding.CENTERED);
      Conv1d second =
          new Conv1d(scope.scope("second"), width, width, 3, 1 << block, Padding.CENTERED);
      Function<Tensor, Tensor> skip = skip(parameters, 64, width);
      layers =
          layers.andThen(
              x -> second.apply(first.apply(x.gelu(), Activation.GELU)).add(skip.apply(x)));
    }
    Function<Tensor, Tensor> encoder = layers;
    return training(() -> hierarchicalLoss(encoder.apply(views)));
  }

  private static Function<Tensor, Tensor> causalCnn(Parameters parameters, int blocks) {
    Function<Tensor, Tensor> layers = x -> x;
    for (int block = 0; block < blocks; block++) {
      Parameters scope = parameters.scope(Integer.toString(block));
      int in = block == 0 ? CHANNELS : 32;
      Conv1d first =
          Conv1d.weightNormalized(scope.scope("first"), in, 32, 3, 1 << block, Padding.CAUSAL);
      Conv1d second =
          Conv1d.weightNormalized(scope.scope("second"), 32, 32, 3, 1 << block, Padding.CAUSAL);
      Function<Tensor, Tensor> skip = skip(parameters, in, 32);
      layers =
          layers.andThen(
              x ->
                  second
                      .apply(first.apply(x, Activation.LEAKY_RELU), Activation.LEAKY_RELU)
                      .add(skip.apply(x)));
    }
    return layers
        .andThen(Pooling.MAX::apply)
        .andThen(new Linear(parameters.scope("head"), 32, 32)::apply);
  }

  private static Function<Tensor, Tensor> skip(Parameters parameters, int in, int out) {
    return in == out
        ? x -> x
        : new Conv1d(parameters.scope("skip"), in, out, 1, 1, Padding.CAUSAL)::apply;
  }

  private static Function<Tensor, Tensor> encoderLayer(Parameters scope) {
    Linear query = new Linear(scope.scope("query"), 64, 64);
    Linear key = new Linear(scope.scope("key"), 64, 64);
    Linear value = new Linear(scope.scope("value"), 64, 64);
    Linear output = new Linear(scope.scope("output"), 64, 64);
    Linear widen = new Linear(scope.scope("widen"), 64, 128);
    Linear narrow = new Linear(scope.scope("narrow"), 128, 64);
    LayerNorm attended = new LayerNorm(scope.scope("attended"), 64);
    LayerNorm fed = new LayerNorm(scope.scope("fed"), 64);
    Attention attention = Attention.of(8);
    return x -> {
      Tensor mixed = attention.full(query.apply(x), key.apply(x), value.apply(x), Pass.inference());
      Tensor h = attended.apply(x.add(output.apply(mixed)));
      return fed.apply(h.add(narrow.apply(widen.apply(h, Activation.GELU))));
    };
  }

  private static Tensor hierarchicalLoss(Tensor encoded) {
    Tensor total = Tensor.scalar(0);
    Tensor z = encoded;
    int batch = z.size(0) / 2;
    for (int levels = 1; ; levels++) {
      total = total.add(pairLoss(z.transpose(0, 1)));
      if (z.size(1) == 1) {
        return total.div(2.0 * levels);
      }
      total =
          total.add(pairLoss(Tensor.concat(1, z.slice(0, 0, batch), z.slice(0, batch, 2 * batch))));
      z = Pooling.maxPool(z, 2, 2, 0);
    }
  }

  /** In [group, 2 * item, channel], each item must pick out its other view. */
  private static Tensor pairLoss(Tensor z) {
    int count = z.size(1);
    int[] targets = new int[count];
    boolean[] diagonal = new boolean[count * count];
    for (int i = 0; i < count; i++) {
      targets[i] = (i + count / 2) % count;
      diagonal[i * count + i] = true;
    }
    return z.matmulTransposed(z).crossEntropy(targets, diagonal);
  }

  private Tensor data(String name, int... shape) {
    Tensor values = Parameters.seeded(random).normal(name, 1, shape).keep();
    inputs.put(name, values);
    return values;
  }

  private Workload training(Supplier<Tensor> loss) {
    Optimizer optimizer = Optimizer.adam(parameters, 1e-4);
    return workload(() -> new float[] {optimizer.minimize(loss.get())});
  }

  private Workload workload(Supplier<float[]> step) {
    inputs.putAll(parameters.frozenCopy().named());
    return new Workload(inputs, () -> workspace.call(step));
  }
}

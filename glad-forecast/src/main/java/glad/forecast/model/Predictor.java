package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.train.Batch;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs the network on frozen weights, in scaled units. Many threads may share it. */
final class Predictor {
  /** About this many time steps at once keep an inference pass in the processor's cache. */
  private static final int STEPS_AT_ONCE = 512;

  /** A few windows with their encoding, whose tensors last only for the call that gets them. */
  record Chunk(Readout readout, List<MarketWindow> windows, Batch input, List<Tensor> memory) {
    /** What the {@link Readout} makes of these windows, given this encoding of them. */
    List<Tensor> terms(List<Tensor> shown) {
      return readout.apply(windows, input, shown, Pass.inference());
    }

    double[][] paths(List<Tensor> shown) {
      return rows(Readout.sum(terms(shown)));
    }
  }

  private final Form form;
  private final GladNetwork network;

  Predictor(Form form, Parameters frozen) {
    this.form = form;
    network = new GladNetwork(form, frozen);
  }

  List<double[]> paths(List<MarketWindow> windows) {
    List<double[]> paths = new ArrayList<>();
    encode(windows, chunk -> paths.addAll(List.of(chunk.paths(chunk.memory()))));
    return paths;
  }

  /** Hands over consecutive runs of the windows, each small enough for one pass. */
  void encode(List<MarketWindow> windows, Consumer<Chunk> action) {
    Blueprint plan = form.plan();
    int size = Math.max(1, STEPS_AT_ONCE / Math.max(plan.patches(), plan.promptLength()));
    Workspace workspace = new Workspace();
    for (int from = 0; from < windows.size(); from += size) {
      List<MarketWindow> chunk = windows.subList(from, Math.min(windows.size(), from + size));
      workspace.run(
          () -> {
            Batch input = form.input(chunk);
            List<Tensor> memory = network.encode(input, Pass.inference());
            action.accept(new Chunk(network.readout(), chunk, input, memory));
          });
    }
  }

  static double[][] rows(Tensor paths) {
    float[] values = paths.toArray();
    int length = paths.size(1);
    double[][] rows = new double[paths.size(0)][length];
    for (int row = 0; row < rows.length; row++) {
      for (int i = 0; i < length; i++) {
        rows[row][i] = values[row * length + i];
      }
    }
    return rows;
  }
}

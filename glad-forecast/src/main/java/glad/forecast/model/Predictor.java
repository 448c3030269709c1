package glad.forecast.model;

import glad.api.series.Window;
import glad.api.train.Batch;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.ArrayList;
import java.util.List;

/** Runs the network on frozen weights, in scaled units. Many threads may share it. */
final class Predictor {
  /** The scaled paths of one window with neither, one or both of its branches at their means. */
  record Coalitions(double[] neither, double[] globalOnly, double[] localOnly, double[] both) {}

  private final WindowTensors loader;
  private final GladNetwork network;

  Predictor(WindowTensors loader, Parameters frozen) {
    this.loader = loader;
    network = new GladNetwork(loader.plan(), frozen);
  }

  List<double[]> paths(List<? extends Window> windows) {
    List<double[]> paths = new ArrayList<>();
    run(windows, (prompt, memory) -> paths.addAll(decode(prompt, memory)));
    return paths;
  }

  /** The mean of the decoder's memory over these windows, [part][step x width]. */
  float[][] meanMemory(List<? extends Window> windows) {
    Blueprint plan = loader.plan();
    int parts = plan.branches().size();
    double[][] sums = new double[parts][plan.steps() * plan.geometry().width() / 2];
    if (parts > 0) {
      run(
          windows,
          (prompt, memory) -> {
            for (int part = 0; part < parts; part++) {
              float[] values = memory.get(part).toArray();
              for (int i = 0; i < values.length; i++) {
                sums[part][i % sums[part].length] += values[i];
              }
            }
          });
    }
    float[][] means = new float[parts][];
    for (int part = 0; part < parts; part++) {
      means[part] = new float[sums[part].length];
      for (int i = 0; i < means[part].length; i++) {
        means[part][i] = (float) (sums[part][i] / windows.size());
      }
    }
    return means;
  }

  /** Decodes each window four times; an absent branch is replaced by its {@link #meanMemory}. */
  List<Coalitions> coalitions(List<? extends Window> windows, float[][] means) {
    List<Coalitions> all = new ArrayList<>();
    run(
        windows,
        (prompt, memory) -> {
          Tensor global = memory.get(0);
          Tensor local = memory.get(1);
          Tensor meanGlobal = repeat(means[0], global);
          Tensor meanLocal = repeat(means[1], local);
          List<double[]> neither = decode(prompt, List.of(meanGlobal, meanLocal));
          List<double[]> globalOnly = decode(prompt, List.of(global, meanLocal));
          List<double[]> localOnly = decode(prompt, List.of(meanGlobal, local));
          List<double[]> both = decode(prompt, memory);
          for (int row = 0; row < both.size(); row++) {
            all.add(
                new Coalitions(
                    neither.get(row), globalOnly.get(row), localOnly.get(row), both.get(row)));
          }
        });
    return all;
  }

  private interface Encoded {
    void accept(Batch prompt, List<Tensor> memory);
  }

  private void run(List<? extends Window> windows, Encoded action) {
    Workspace workspace = new Workspace();
    for (List<? extends Window> chunk : loader.chunks(windows)) {
      workspace.run(
          () -> {
            Batch input = loader.input(chunk);
            action.accept(loader.prompt(chunk, input), network.encode(input, Pass.inference()));
          });
    }
  }

  private List<double[]> decode(Batch prompt, List<Tensor> memory) {
    float[] values = network.decode(prompt, memory, Pass.inference()).toArray();
    double[][] paths = new double[prompt.size()][values.length / prompt.size()];
    for (int i = 0; i < values.length; i++) {
      paths[i / paths[0].length][i % paths[0].length] = values[i];
    }
    return List.of(paths);
  }

  private static Tensor repeat(float[] row, Tensor like) {
    return Tensor.wrap(row, 1, like.size(1), like.size(2)).expand(like.shape());
  }
}

package glad.forecast.model;

import glad.api.forecast.PathParts;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import glad.forecast.scale.Scaler;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;

/**
 * The branches' exact Shapley values under a decoder that mixes them. It runs with neither, either
 * and both, an absent branch replaced by its mean.
 *
 * @param means each {@link Branch}'s mean output in training, [step x width]
 */
record Shapley(Scaler scaler, List<float[]> means) implements Attribution {

  static Shapley fit(Form form, Predictor predictor, List<MarketWindow> training) {
    int size = form.plan().steps() * form.plan().geometry().width() / 2;
    double[][] sums = new double[Branch.values().length][size];
    predictor.encode(
        training,
        chunk -> {
          for (int part = 0; part < sums.length; part++) {
            float[] values = chunk.memory().get(part).toArray();
            for (int i = 0; i < values.length; i++) {
              sums[part][i % size] += values[i];
            }
          }
        });
    List<float[]> means = new ArrayList<>();
    for (double[] sum : sums) {
      float[] mean = new float[size];
      for (int i = 0; i < size; i++) {
        mean[i] = (float) (sum[i] / training.size());
      }
      means.add(mean);
    }
    return new Shapley(form.scaler(), means);
  }

  static Shapley restore(Scaler scaler, State state) {
    return new Shapley(
        scaler, List.of(Branch.values()).stream().map(each -> state.floats(key(each))).toList());
  }

  @Override
  public void save(State.Builder state) {
    state.put(key(Branch.GLOBAL), means.get(0)).put(key(Branch.LOCAL), means.get(1));
  }

  private static String key(Branch branch) {
    return branch.label() + "Mean";
  }

  @Override
  public List<PathParts> of(Predictor predictor, List<MarketWindow> windows) {
    List<PathParts> parts = new ArrayList<>();
    predictor.encode(
        windows,
        chunk -> {
          Tensor global = chunk.memory().get(0);
          Tensor local = chunk.memory().get(1);
          Tensor meanGlobal = repeat(means.get(0), global);
          Tensor meanLocal = repeat(means.get(1), local);
          List<double[][]> coalitions =
              List.of(
                  chunk.paths(List.of(meanGlobal, meanLocal)),
                  chunk.paths(List.of(global, meanLocal)),
                  chunk.paths(List.of(meanGlobal, local)),
                  chunk.paths(chunk.memory()));
          for (int row = 0; row < chunk.windows().size(); row++) {
            parts.add(shares(chunk.windows().get(row), coalitions, row));
          }
        });
    return parts;
  }

  /** Each branch's gain averaged over both orders of joining, in the data's units so they add. */
  private PathParts shares(MarketWindow window, List<double[][]> coalitions, int row) {
    double[] neither = scaler.unscale(window, coalitions.get(0)[row]);
    double[] globalOnly = scaler.unscale(window, coalitions.get(1)[row]);
    double[] localOnly = scaler.unscale(window, coalitions.get(2)[row]);
    double[] both = scaler.unscale(window, coalitions.get(3)[row]);
    double[] global = new double[both.length];
    double[] local = new double[both.length];
    for (int i = 0; i < both.length; i++) {
      global[i] = ((globalOnly[i] - neither[i]) + (both[i] - localOnly[i])) / 2;
      local[i] = ((localOnly[i] - neither[i]) + (both[i] - globalOnly[i])) / 2;
    }
    return new PathParts(neither, global, local);
  }

  private static Tensor repeat(float[] row, Tensor like) {
    return Tensor.wrap(row, 1, like.size(1), like.size(2)).expand(like.shape());
  }
}

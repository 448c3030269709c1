package glad.forecast.model;

import glad.api.forecast.Contributions;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.Description;
import glad.api.state.State;
import glad.tensor.Parameters;
import java.util.List;
import java.util.stream.IntStream;

/** A trained GLAD model, or one of its variants. */
final class FittedGlad implements FittedForecaster {
  private final WindowTensors loader;
  private final Parameters weights;
  private final Predictor predictor;
  private final float[][] branchMeans;
  private final Description description;

  FittedGlad(
      WindowTensors loader, Parameters weights, float[][] branchMeans, Description description) {
    this.loader = loader;
    this.weights = weights;
    this.predictor = new Predictor(loader, weights);
    this.branchMeans = branchMeans;
    this.description = description;
  }

  static FittedGlad restore(WindowTensors loader, State state) {
    float[][] means =
        loader.plan().branches().stream()
            .map(branch -> state.floats(branch.label() + "Mean"))
            .toArray(float[][]::new);
    Parameters weights = Parameters.frozen(state.child("weights").allFloats());
    return new FittedGlad(loader, weights, means, Description.EMPTY);
  }

  @Override
  public State state() {
    State.Builder state =
        State.builder()
            .put("scaler", loader.scaler().state())
            .put("weights", State.builder().putAll(weights.export()).build());
    for (int part = 0; part < branchMeans.length; part++) {
      state.put(loader.plan().branches().get(part).label() + "Mean", branchMeans[part]);
    }
    return state.build();
  }

  @Override
  public List<Forecast> forecast(List<MarketWindow> windows) {
    List<double[]> paths = predictor.paths(windows);
    return IntStream.range(0, paths.size())
        .mapToObj(row -> unscale(windows.get(row), paths.get(row)))
        .toList();
  }

  @Override
  public List<Contributions> explain(List<MarketWindow> windows) {
    if (branchMeans.length == 0) {
      return List.of();
    }
    List<Predictor.Coalitions> all = predictor.coalitions(windows, branchMeans);
    return IntStream.range(0, all.size())
        .mapToObj(row -> shapley(windows.get(row), all.get(row)))
        .toList();
  }

  /** Each branch's gain averaged over both orders of joining, taken in prices so that they add. */
  private Contributions shapley(MarketWindow window, Predictor.Coalitions paths) {
    int close = loader.plan().task().finalIndex(Field.CLOSE);
    double neither = unscale(window, paths.neither()).path()[close];
    double global = unscale(window, paths.globalOnly()).path()[close];
    double local = unscale(window, paths.localOnly()).path()[close];
    double both = unscale(window, paths.both()).path()[close];
    return new Contributions(
        neither,
        ((global - neither) + (both - local)) / 2,
        ((local - neither) + (both - global)) / 2);
  }

  private Forecast unscale(MarketWindow window, double[] scaled) {
    return loader.scaler().forecast(window, scaled);
  }

  @Override
  public String caution(MarketWindow window) {
    return loader.scaler().caution(window);
  }

  @Override
  public Description describe() {
    return description;
  }
}

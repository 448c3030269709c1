package glad.forecast.model;

import glad.api.forecast.Contributions;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.PathParts;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.Description;
import glad.api.state.State;
import glad.tensor.Parameters;
import java.util.List;
import java.util.stream.IntStream;

/** A trained GLAD model, or one of its variants. */
final class FittedGlad implements FittedForecaster {
  private static final String UNEXPLAINED = "unexplained";

  private final Form form;
  private final Parameters weights;
  private final Predictor predictor;
  private final Attribution attribution;
  private final Description description;

  FittedGlad(Form form, Parameters weights, Attribution attribution, Description description) {
    this.form = form;
    this.weights = weights;
    this.predictor = new Predictor(form, weights);
    this.attribution = attribution;
    this.description = description;
  }

  static FittedGlad restore(Form form, State state) {
    return new FittedGlad(
        form,
        Parameters.frozen(state.child("weights").allFloats()),
        form.plan().branches().isEmpty() || state.has(UNEXPLAINED)
            ? Attribution.NONE
            : form.restoreAttribution(state),
        Description.EMPTY);
  }

  @Override
  public State state() {
    State.Builder state =
        State.builder()
            .put("scaler", form.scaler().state())
            .put("weights", State.builder().putAll(weights.export()).build());
    attribution.save(state);
    return (attribution.equals(Attribution.NONE) ? state.put(UNEXPLAINED, 1) : state).build();
  }

  @Override
  public List<Forecast> forecast(List<MarketWindow> windows) {
    List<double[]> paths = predictor.paths(windows);
    return IntStream.range(0, paths.size())
        .mapToObj(row -> form.scaler().forecast(windows.get(row), paths.get(row)))
        .toList();
  }

  @Override
  public List<Contributions> explain(List<MarketWindow> windows) {
    int close = form.plan().task().finalIndex(Field.CLOSE);
    return explainPaths(windows).stream().map(parts -> parts.at(close)).toList();
  }

  @Override
  public List<PathParts> explainPaths(List<MarketWindow> windows) {
    return attribution.of(predictor, windows);
  }

  @Override
  public String caution(MarketWindow window) {
    return form.scaler().caution(window);
  }

  @Override
  public Description describe() {
    return description;
  }
}

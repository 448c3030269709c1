package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.state.State;
import glad.api.train.Batch;
import glad.forecast.scale.Scaler;
import glad.tensor.Parameters;
import java.util.List;

/** What surrounds the backbone and the branches: how windows go in, and how paths come out. */
sealed interface Form permits PatchForm, DecoderForm {
  static Form of(Blueprint plan, Scaler scaler) {
    return plan.decoderSizes()
        .<Form>map(sizes -> new DecoderForm(plan, scaler, sizes))
        .orElseGet(() -> new PatchForm(plan, scaler));
  }

  Blueprint plan();

  Scaler scaler();

  /** The numbers in each step of the backbone's input. */
  int channels();

  /** The backbone's input, of {@link Blueprint#patches} steps. */
  Batch input(List<MarketWindow> windows);

  /** Declares the layers after the branches. Untrained, they give paths of zeros. */
  Readout readout(Parameters scope);

  /** How a trained model with branches splits its forecasts, given some of its training windows. */
  Attribution attribution(Predictor predictor, List<MarketWindow> training);

  Attribution restoreAttribution(State state);
}

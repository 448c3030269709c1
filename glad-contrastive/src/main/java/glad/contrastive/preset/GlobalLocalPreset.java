package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** The recipe for how active a stock will be, on a panel. */
public final class GlobalLocalPreset extends NamedPreset {
  public GlobalLocalPreset() {
    super(
        Kind.ENCODER,
        "global-local",
        "A stock's three years less the market, beside context, trained on several outcomes.");
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive", "input": "weekdays", "backbone": "patch-mlp", "pooling": ["last"],
         "side": ["context", "calendar"], "layers": [64, 32], "output": "forecasts",
         "loss": {"type": "outcomes", "baseline": {"type": "ridge", "penalty": 140}, "terms": [
           {"weight": 3},
           {"target": {"type": "realised-volatility", "horizon": 1}, "weight": 0.5},
           {"target": {"type": "realised-volatility", "horizon": 21}, "weight": 0.5},
           {"target": "range"},
           {"target": {"type": "range", "horizon": 1}, "weight": 0.5},
           {"target": "volume"},
           {"target": "largest-gap"}]},
         "ensemble": 3, "batchSize": 512, "learningRate": 0.003, "weightDecay": 0.15,
         "channelGates": false, "averageAfter": 0.25, "holdOut": 0}
        """;
  }
}

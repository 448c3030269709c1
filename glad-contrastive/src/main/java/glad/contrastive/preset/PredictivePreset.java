package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** The recipe for contrast without labels, on a panel. */
public final class PredictivePreset extends NamedPreset {
  public PredictivePreset() {
    super(
        Kind.ENCODER,
        "predictive",
        "A stock's two years less the market, trained without labels to pick its next week.");
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive", "input": {"type": "weekdays", "length": 525},
         "backbone": {"type": "patch-mlp", "width": 64, "recent": 0}, "pooling": ["last"],
         "side": ["context"], "loss": {"type": "predictive", "channels": 4},
         "steps": 3000, "batchSize": 512, "learningRate": 0.003, "weightDecay": 0.1,
         "averageAfter": 0.25, "holdOut": 0}
        """;
  }
}

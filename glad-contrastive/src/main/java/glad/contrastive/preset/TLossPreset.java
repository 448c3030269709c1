package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** T-Loss (Franceschi et al., 2019), with a smaller network and fewer steps than the paper's. */
public final class TLossPreset extends NamedPreset {
  public TLossPreset() {
    super(Kind.ENCODER, "t-loss", "T-Loss: a causal CNN trained on sub-intervals, without labels.");
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive",
         "backbone": {"type": "causal-cnn", "width": 32, "outputWidth": 128,
                      "coverWindow": true, "weightNorm": true},
         "loss": "t-loss", "pooling": ["max"], "steps": 200, "batchSize": 10,
         "learningRate": 0.001, "averageWeights": false, "holdOut": 0}
        """;
  }
}

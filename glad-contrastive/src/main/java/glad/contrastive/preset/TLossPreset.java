package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** T-Loss (Franceschi et al., 2019), with its reference implementation's defaults. */
public final class TLossPreset extends NamedPreset {
  public TLossPreset() {
    super(Kind.ENCODER, "t-loss", "T-Loss: a causal CNN trained on sub-intervals, without labels.");
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive",
         "backbone": {"type": "causal-cnn", "blocks": 11, "width": 40, "outputWidth": 160,
                      "weightNorm": true, "summaryWidth": 320},
         "loss": {"type": "t-loss", "projection": 0},
         "pooling": ["max"], "steps": 1500, "batchSize": 10,
         "learningRate": 0.001, "averageWeights": false, "holdOut": 0}
        """;
  }
}

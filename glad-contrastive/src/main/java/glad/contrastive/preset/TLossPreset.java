package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.Preset;

/** T-Loss (Franceschi et al., 2019), with a smaller network and fewer steps than the paper's. */
public final class TLossPreset implements Preset {
  @Override
  public Kind kind() {
    return Kind.ENCODER;
  }

  @Override
  public String name() {
    return "t-loss";
  }

  @Override
  public String description() {
    return "T-Loss: a causal CNN trained on sub-intervals, without labels.";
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

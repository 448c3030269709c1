package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** TS2Vec (Yue et al., 2022), with its reference implementation's defaults. */
public final class Ts2VecPreset extends NamedPreset {
  public Ts2VecPreset() {
    super(
        Kind.ENCODER,
        "ts2vec",
        "TS2Vec: a masked dilated CNN trained by hierarchical contrast, without labels.");
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive", "backbone": "dilated-cnn",
         "loss": {"type": "hierarchical", "span": 3000},
         "pooling": ["max"], "stepRule": "values", "batchSize": 8, "learningRate": 0.001,
         "weightDecay": 0.01, "averageWeights": true, "holdOut": 0}
        """;
  }
}

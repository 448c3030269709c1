package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.Preset;

/** TS2Vec (Yue et al., 2022), with its reference implementation's defaults. */
public final class Ts2VecPreset implements Preset {
  @Override
  public Kind kind() {
    return Kind.ENCODER;
  }

  @Override
  public String name() {
    return "ts2vec";
  }

  @Override
  public String description() {
    return "TS2Vec: a masked dilated CNN trained by hierarchical contrast, without labels.";
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive", "backbone": "dilated-cnn", "loss": "hierarchical",
         "pooling": ["max"], "steps": 200, "batchSize": 8, "learningRate": 0.001,
         "weightDecay": 0.01, "averageWeights": true, "holdOut": 0}
        """;
  }
}

package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.Preset;

/** CoST (Woo et al., 2022), with a smaller network and batch than the paper's. */
public final class CostPreset implements Preset {
  @Override
  public Kind kind() {
    return Kind.ENCODER;
  }

  @Override
  public String name() {
    return "cost";
  }

  @Override
  public String description() {
    return "CoST: trend and seasonal branches trained by MoCo and by amplitude and phase.";
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive", "backbone": "trend-season",
         "augment": ["scale", "shift", "jitter"],
         "loss": {"type": "sum", "terms": [
           {"loss": {"type": "moco", "summary": "random-step"}, "branch": "trend"},
           {"loss": "amplitude-phase", "branch": "season", "weight": 0.0005}]},
         "pooling": ["last"], "steps": 200, "batchSize": 32, "optimizer": "sgd",
         "learningRate": 0.001, "schedule": "cosine", "weightDecay": 0.0001,
         "averageWeights": false, "holdOut": 0}
        """;
  }
}

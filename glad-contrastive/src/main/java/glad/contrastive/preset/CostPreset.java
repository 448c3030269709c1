package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** CoST (Woo et al., 2022), with a smaller network and batch than the paper's. */
public final class CostPreset extends NamedPreset {
  public CostPreset() {
    super(
        Kind.ENCODER,
        "cost",
        "CoST: trend and seasonal branches trained by MoCo and by amplitude and phase.");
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

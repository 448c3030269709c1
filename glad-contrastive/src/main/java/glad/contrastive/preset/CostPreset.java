package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** CoST (Woo et al., 2022), with its reference implementation's sizes and steps. */
public final class CostPreset extends NamedPreset {
  public CostPreset() {
    super(
        Kind.ENCODER,
        "cost",
        "CoST: trend and seasonal branches trained by MoCo and by amplitude and phase.");
  }

  @Override
  public String json() {
    return recipe(
        """
        "backbone": {"type": "trend-season", "branchWidth": 160,
                     "trunk": {"type": "dilated-cnn", "mask": 0, "dropout": 0}},
         "stepRule": "values", "batchSize": 128""");
  }

  private static String recipe(String size) {
    return """
        {"type": "contrastive", SIZE,
         "augment": ["scale", "shift", "jitter"],
         "loss": {"type": "sum", "terms": [
           {"loss": {"type": "moco", "summary": "random-step"}, "branch": "trend"},
           {"loss": "amplitude-phase", "branch": "season", "weight": 0.0005}]},
         "pooling": ["last"], "optimizer": "sgd", "learningRate": 0.001, "schedule": "cosine",
         "weightDecay": 0.0001, "averageWeights": false, "holdOut": 0}
        """
        .replace("SIZE", size);
  }

  /** The same method at a size that trains in seconds on one core. */
  public static final class Small extends NamedPreset {
    public Small() {
      super(Kind.ENCODER, "cost-small", "CoST's method with a far smaller network and batch.");
    }

    @Override
    public String json() {
      return recipe("\"backbone\": \"trend-season\", \"steps\": 200, \"batchSize\": 32");
    }
  }
}

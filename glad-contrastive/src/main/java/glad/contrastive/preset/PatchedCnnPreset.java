package glad.contrastive.preset;

import glad.api.Kind;
import glad.api.NamedPreset;

/** The recipe for long windows and numeric outcomes on a panel. */
public final class PatchedCnnPreset extends NamedPreset {
  public PatchedCnnPreset() {
    super(
        Kind.ENCODER,
        "patched-cnn",
        "A causal CNN on patches of 8 bars, over 256 bars, for a panel.");
  }

  @Override
  public String json() {
    return """
        {"type": "contrastive", "window": 256,
         "backbone": {"type": "causal-cnn", "patch": 8, "blocks": 4},
         "batchSize": 512, "learningRate": 0.003, "weightDecay": 0.1, "channelGates": false,
         "averageAfter": 0.25, "holdOut": 0}
        """;
  }
}

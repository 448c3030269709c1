package glad.encoders.backbone;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.Activation;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;

/**
 * One small layer on each patch of steps, then a dense layer on them all. Unlike a convolution, it
 * has weights of its own for every lag, so it can learn that a quarter ago matters.
 */
public final class PatchMlp extends NamedProvider<PatchMlp.Config>
    implements BackboneProvider<PatchMlp.Config> {
  private static final String NAME = "patch-mlp";

  /** The settings, which are the backbone too. */
  public record Config(
      @Setting(value = "5", min = 1, max = 256, doc = Patches.DOC) int patch,
      @Setting(value = "8", min = 1, max = 256, doc = "Values that each patch is reduced to.")
          int patchWidth,
      @Setting(value = "32", min = 1, max = 1024, doc = "Values that all patches are reduced to.")
          int width,
      @Setting(
              value = "10",
              min = 0,
              max = 1024,
              doc = "Last steps that also get a layer of their own; 0 leaves it out.")
          int recent,
      @Setting(value = "16", min = 1, max = 1024, doc = "Values of that layer.") int recentWidth)
      implements Backbone {
    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Geometry geometry(int length) {
      return new Geometry(
          width + (recent == 0 ? 0 : recentWidth),
          Geometry.ALL_STEPS,
          Geometry.WHOLE_WINDOW,
          false,
          true);
    }

    @Override
    public Network build(Parameters scope, int channels, int length) {
      int patches = (length + patch - 1) / patch;
      int last = Math.min(recent, length);
      Linear each = new Linear(scope.scope("patch"), patch * channels, patchWidth);
      Linear all = new Linear(scope.scope("history"), patches * patchWidth, width);
      Linear latest =
          last == 0 ? null : new Linear(scope.scope("recent"), last * channels, recentWidth);
      return (batch, pass) -> {
        Tensor reduced = each.apply(Patches.of(batch, patch).values(), Activation.RELU);
        Tensor history = all.apply(reduced.reshape(batch.size(), 1, -1), Activation.RELU);
        if (latest == null) {
          return history;
        }
        Tensor tail = batch.values().slice(1, length - last, length).reshape(batch.size(), 1, -1);
        return Tensor.concat(2, history, latest.apply(tail, Activation.RELU));
      };
    }
  }

  public PatchMlp() {
    super(NAME, Config.class, "A dense network on patches, with weights of its own for every lag.");
  }

  @Override
  public Backbone create(Config config) {
    return config;
  }
}

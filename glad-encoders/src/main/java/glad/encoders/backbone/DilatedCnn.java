package glad.encoders.backbone;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.Activation;
import glad.tensor.Conv1d;
import glad.tensor.Linear;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.List;

/** TS2Vec's encoder. Its convolutions are centred: a step sees later ones, within its window. */
public final class DilatedCnn extends NamedProvider<DilatedCnn.Config>
    implements BackboneProvider<DilatedCnn.Config> {
  private static final String NAME = "dilated-cnn";
  private static final int KERNEL = 3;

  /** The settings, which are the backbone too. */
  public record Config(
      @Setting(value = "11", min = 1, max = 16, doc = "Residual blocks; block i has dilation 2^i.")
          int blocks,
      @Setting(value = "64", min = 1, max = 1024, doc = "Channels in each block but the last.")
          int width,
      @Setting(value = "320", min = 1, max = 1024, doc = "Channels in the last block.")
          int outputWidth,
      @Setting(value = "0.5", min = 0, max = 0.95, doc = "Chance that training hides a time step.")
          double mask,
      @Setting(value = "0.1", min = 0, max = 0.95, doc = "Dropout rate of the output.")
          double dropout,
      @Setting(value = "1", min = 1, max = 256, doc = Patches.DOC) int patch)
      implements Backbone {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Geometry geometry(int length) {
      return new Geometry(
          outputWidth, patch, ResidualBlock.receptiveField(blocks, KERNEL, patch), false, false);
    }

    @Override
    public Network build(Parameters scope, int channels, int length) {
      Linear input = new Linear(scope.scope("input"), patch * channels, width);
      List<ResidualBlock> stack =
          ResidualBlock.stack(
              scope,
              width,
              blocks,
              width,
              outputWidth,
              (layer, in, out, dilation) ->
                  new Conv1d(layer, in, out, KERNEL, dilation, Padding.CENTERED));
      return (steps, pass) -> {
        Batch batch = Patches.of(steps, patch);
        Tensor x = hideSteps(input.apply(batch.values()), pass);
        for (ResidualBlock block : stack) {
          Tensor hidden = block.first().apply(zeroPadded(batch, x.gelu()), Activation.GELU);
          x = block.second().apply(zeroPadded(batch, hidden)).add(block.bypass(x));
        }
        return x.dropout(dropout, pass);
      };
    }

    /** Hides steps after the input layer, where a zero cannot be mistaken for a value. */
    private Tensor hideSteps(Tensor x, Pass pass) {
      if (mask == 0 || !pass.isTraining()) {
        return x;
      }
      float[] shown = new float[x.size(0) * x.size(1)];
      for (int i = 0; i < shown.length; i++) {
        shown[i] = pass.random().nextDouble() < mask ? 0 : 1;
      }
      return x.mul(Tensor.wrap(shown, x.size(0), x.size(1), 1));
    }

    /** A short row of a padded batch must end as it would alone. */
    private static Tensor zeroPadded(Batch batch, Tensor x) {
      return batch.with(x, Domain.SEQUENCE).zeroPadded();
    }
  }

  public DilatedCnn() {
    super(
        NAME,
        Config.class,
        "TS2Vec's residual, centred dilated convolutions, with time-step masking.");
  }

  @Override
  public Backbone create(Config config) {
    return config;
  }
}

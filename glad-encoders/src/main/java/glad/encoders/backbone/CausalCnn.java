package glad.encoders.backbone;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.Activation;
import glad.tensor.Conv1d;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Residual blocks of causal convolutions whose dilation doubles, as in T-Loss. */
public final class CausalCnn extends NamedProvider<CausalCnn.Config>
    implements BackboneProvider<CausalCnn.Config> {
  private static final String NAME = "causal-cnn";

  /** The settings, which are the backbone too. */
  public record Config(
      @Setting(value = "2", min = 1, max = 16, doc = "Residual blocks; block i has dilation 2^i.")
          int blocks,
      @Setting(value = "32", min = 1, max = 1024, doc = "Channels in each block.") int width,
      @Setting(value = "3", min = 2, max = 64, doc = "Taps in each convolution.") int kernel,
      @Setting(
              value = "null",
              min = 1,
              max = 1024,
              doc = "Channels in the last block; null keeps width.")
          @Nullable Integer outputWidth,
      @Setting(
              value = "false",
              doc = "Add the fewest blocks that let the last step see the whole window.")
          boolean coverWindow,
      @Setting(value = "false", doc = "Learn each filter's length apart from its direction.")
          boolean weightNorm)
      implements Backbone {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Geometry geometry(int length) {
      return new Geometry(
          lastWidth(), 1, ResidualBlock.receptiveField(depth(length), kernel), true, false);
    }

    @Override
    public Network build(Parameters scope, int channels, int length) {
      List<ResidualBlock> stack =
          ResidualBlock.stack(
              scope, channels, depth(length), width, lastWidth(), this::convolution);
      return (batch, pass) -> {
        Tensor x = batch.values();
        for (ResidualBlock block : stack) {
          Tensor hidden = block.first().apply(x, Activation.LEAKY_RELU);
          x = block.second().apply(hidden, Activation.LEAKY_RELU).add(block.bypass(x));
        }
        return x;
      };
    }

    private Conv1d convolution(Parameters scope, int in, int out, int dilation) {
      return weightNorm
          ? Conv1d.weightNormalized(scope, in, out, kernel, dilation, Padding.CAUSAL)
          : new Conv1d(scope, in, out, kernel, dilation, Padding.CAUSAL);
    }

    private int lastWidth() {
      return outputWidth == null ? width : outputWidth;
    }

    private int depth(int length) {
      int depth = blocks;
      while (coverWindow && ResidualBlock.receptiveField(depth, kernel) < length) {
        depth++;
      }
      return depth;
    }
  }

  public CausalCnn() {
    super(
        NAME,
        Config.class,
        "Residual, dilated convolutions in which each step sees only its past.");
  }

  @Override
  public Backbone create(Config config) {
    return config;
  }
}

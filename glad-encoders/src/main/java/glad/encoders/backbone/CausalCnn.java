package glad.encoders.backbone;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.Activation;
import glad.tensor.Conv1d;
import glad.tensor.Linear;
import glad.tensor.Padding;
import glad.tensor.Parameters;
import glad.tensor.Pooling;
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
          boolean weightNorm,
      @Setting(value = "1", min = 1, max = 256, doc = Patches.DOC) int patch,
      @Setting(
              value = "null",
              min = 1,
              max = 1024,
              doc = "Give one vector this wide: a linear map of each channel's maximum over time.")
          @Nullable Integer summaryWidth)
      implements Backbone {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Geometry geometry(int length) {
      return summaryWidth == null
          ? new Geometry(lastWidth(), patch, sight(depth(length)), true, false)
          : new Geometry(summaryWidth, Geometry.ALL_STEPS, Geometry.WHOLE_WINDOW, false, false);
    }

    @Override
    public Network build(Parameters scope, int channels, int length) {
      Linear input = patch == 1 ? null : new Linear(scope.scope("input"), patch * channels, width);
      List<ResidualBlock> stack =
          ResidualBlock.stack(
              scope,
              input == null ? channels : width,
              depth(length),
              width,
              lastWidth(),
              this::convolution);
      Linear summary =
          summaryWidth == null
              ? null
              : new Linear(scope.scope("summary"), lastWidth(), summaryWidth);
      return (batch, pass) -> {
        Batch patches = Patches.of(batch, patch);
        Tensor x = input == null ? patches.values() : input.apply(patches.values());
        for (ResidualBlock block : stack) {
          Tensor hidden = block.first().apply(x, Activation.LEAKY_RELU);
          x = block.second().apply(hidden, Activation.LEAKY_RELU).add(block.bypass(x));
        }
        return summary == null
            ? x
            : summary.apply(Pooling.MAX.apply(x, patches.lengths())).unsqueeze(1);
      };
    }

    private Conv1d convolution(Parameters scope, int in, int out, int dilation) {
      return weightNorm
          ? Conv1d.weightNormalized(scope, in, out, kernel, dilation, Padding.CAUSAL)
          : new Conv1d(scope, in, out, kernel, dilation, Padding.CAUSAL);
    }

    private int sight(int depth) {
      return ResidualBlock.receptiveField(depth, kernel, patch);
    }

    private int lastWidth() {
      return outputWidth == null ? width : outputWidth;
    }

    private int depth(int length) {
      int depth = blocks;
      while (coverWindow && sight(depth) < length) {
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

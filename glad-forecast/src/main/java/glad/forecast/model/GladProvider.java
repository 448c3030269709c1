package glad.forecast.model;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.train.Augmentation;
import glad.api.train.Backbone;
import glad.api.train.Loss;
import glad.forecast.attention.Sizes;
import glad.forecast.scale.ByColumn;
import glad.forecast.scale.Inputs;
import glad.forecast.scale.Scaling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The GLAD forecaster: a backbone, a global and a local branch that are also trained by contrast,
 * and a {@link Form} that reads out the whole path at once. Its ablations are the {@link Variant}s.
 */
public final class GladProvider extends NamedProvider<GladProvider.Config>
    implements ForecasterProvider<GladProvider.Config> {

  /** The settings of {@code glad} and of its presets. */
  public record Config(
      @Setting(value = "'close'", doc = Inputs.DOC) Inputs inputs,
      @Setting(value = "false", doc = Scaling.LEVELS_DOC) boolean levels,
      @Setting(value = "false", doc = ByColumn.JOINT_DOC) boolean joint,
      @Setting(
              value = "null",
              min = 1,
              doc =
                  "The steps that the backbone reads as one; null is about a twelfth of the window.")
          @Nullable Integer patch,
      @Setting(
              value = "{'type': 'informer', 'layers': 2, 'heads': 4, 'dropout': 0}",
              doc = "Encodes the window; its width is the model's.")
          Backbone backbone,
      @Setting(
              value = "true",
              doc = "Whether paths are read from the global and local branches, or the backbone.")
          boolean branches,
      @Setting(
              value = "0.01",
              min = 0,
              doc = "The weight of the branches' losses beside the forecast's error; 0 is off.")
          double contrast,
      @Setting(
              value = "32",
              min = 2,
              max = 4096,
              doc = "The most rows of a step that those losses compare.")
          int contrastBatch,
      @Setting(
              value = "{'loss': 'moco', 'augment': ['scale', 'shift', 'jitter'], 'weight': 1}",
              doc = "How the global branch, a mixture of causal convolutions, is contrasted.")
          Contrast global,
      @Setting(
              value = "{'loss': 'amplitude-phase', 'augment': ['one-of'], 'weight': 0.0005}",
              doc = "How the local branch, a complex layer per frequency, is contrasted.")
          Contrast local,
      @Setting(
              value = "null",
              doc =
                  "The sizes of the paper's attention decoder, which reads no patches; null maps each branch linearly to the path.")
          @Nullable Decoding decoder,
      @Setting(
              value = "0.001",
              search = "{'logUniform': [0.0003, 0.002]}",
              min = 0,
              doc = "Adam's learning rate.")
          double learningRate,
      @Setting(value = "0.1", min = 0, doc = "AdamW's decay of the weights.") double weightDecay,
      @Setting(
              value = "0.5",
              min = 0,
              doc = "The scaled error beyond which the loss grows linearly; 0 is squared error.")
          double huber,
      @Setting(value = "64", min = 1, max = 4096, doc = "The rows in one step.") int batch,
      @Setting(value = "20", min = 0, doc = "The most epochs; 0 leaves the network untrained.")
          int epochs,
      @Setting(value = "200", min = 1, doc = "The most steps in an epoch, however many rows.")
          int stepsPerEpoch,
      @Setting(value = "3", min = 1, doc = "The epochs without a better tail error before a stop.")
          int patience) {

    Scaling scaling() {
      return new Scaling(inputs, levels);
    }
  }

  /** The contrastive training of one branch. */
  public record Contrast(
      @Setting(doc = "The branch's contrastive loss.") Loss loss,
      @Setting(doc = "The edits of the branch's output that make its views.")
          List<Augmentation> augment,
      @Setting(min = 0, doc = "This loss's weight, which contrast multiplies; 0 is off.")
          double weight) {}

  /** The decoder's settings. */
  public record Decoding(
      @Setting(value = "2", min = 0, doc = "The known bars that start it; the window at most.")
          int start,
      @Setting(value = "2", min = 1, max = 12, doc = Sizes.LAYERS_DOC) int layers,
      @Setting(value = "8", min = 1, max = 64, doc = Sizes.HEADS_DOC) int heads,
      @Setting(value = "2", min = 1, max = 8, doc = Sizes.EXPANSION_DOC) int expansion,
      @Setting(value = "0.05", min = 0, max = 0.9, doc = Sizes.DROPOUT_DOC) double dropout,
      @Setting(value = "5", min = 0, max = 16, doc = Sizes.FACTOR_DOC + " 0 is full attention.")
          int factor) {}

  public GladProvider() {
    super(
        "glad",
        Config.class,
        "An Informer whose global and local branches are disentangled by contrastive losses.");
  }

  @Override
  public Forecaster create(Config config) {
    return ByColumn.unless(config.joint(), new GladForecaster(config));
  }
}

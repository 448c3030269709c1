package glad.contrastive.encode;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.SequenceEncoder;
import glad.api.train.Augmentation;
import glad.api.train.Backbone;
import glad.api.train.ForecastingLoss;
import glad.api.train.Loss;
import glad.api.train.Miner;
import glad.contrastive.augment.Jitter;
import glad.contrastive.augment.Noise;
import glad.contrastive.augment.Scale;
import glad.tensor.Pooling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The encoder that trains any backbone with any loss. */
public final class Contrastive extends NamedProvider<Contrastive.Config>
    implements EncoderProvider<Contrastive.Config> {
  private static final String NAME = "contrastive";

  /** Market labels are mostly noise, which a network memorises unless its weights fade quickly. */
  private static final double LABEL_DECAY = 3;

  /** The update rule. */
  public enum Method {
    /** Adam, with decoupled weight decay. */
    ADAM,
    /** Stochastic gradient descent with momentum 0.9. */
    SGD
  }

  /** How the learning rate changes over the steps. */
  public enum Schedule {
    CONSTANT,
    COSINE
  }

  /** What the encoder gives. */
  public enum Output {
    /** The pooled steps, or the last of the layers; an ensemble's stand side by side. */
    HIDDEN,
    /** The loss's forecasts, averaged over an ensemble, and then the side inputs. */
    FORECASTS
  }

  /** The whole recipe. */
  public record Config(
      @Setting(
              value = "null",
              doc =
                  "An encoder of sequences, such as weekdays, that the network reads; null is the window.")
          @Nullable Encoder input,
      @Setting(
              value = "null",
              min = 2,
              max = 4096,
              doc = "The bars of prices that it reads; null is the study's window.")
          @Nullable Integer window,
      @Setting(value = "'causal-cnn'", doc = "The network.") Backbone backbone,
      @Setting(
              value = "null",
              doc =
                  "Edits that make views, in order; null is scale and jitter if the loss compares views, else none.")
          @Nullable List<Augmentation> augment,
      @Setting(value = "'random'", doc = "Chooses the negatives of the triplet loss.") Miner miner,
      @Setting(value = "'prototypes'", doc = "What training minimises.") Loss loss,
      @Setting(
              value = "['mean', 'last']",
              doc = "Summaries over time that, side by side, are the embedding.")
          List<Pooling> pooling,
      @Setting(
              value = "[]",
              doc = "Encoders whose standardised values the loss may use, and the layers read.")
          List<Encoder> side,
      @Setting(
              value = "[]",
              min = 1,
              max = 1024,
              doc = "Widths of dense layers on the pooled steps and the side inputs.")
          List<Integer> layers,
      @Setting(
              value = "'hidden'",
              doc =
                  "hidden: the last layer; forecasts: those of the loss outcomes, averaged over an ensemble, then the side inputs.")
          Output output,
      @Setting(
              value = "null",
              min = 0,
              max = 1_000_000,
              doc = "Most training steps; 0 is the untrained control, and null follows stepRule.")
          @Nullable Integer steps,
      @Setting(
              value = "'rows'",
              doc =
                  "rows: 300 steps on classes, two passes within 300 and 4,000 on numbers; values: 200, or 600 on over 100,000 values.")
          StepRule stepRule,
      @Setting(value = "100", min = 2, max = 4096, doc = "Windows in each step.") int batchSize,
      @Setting(value = "'adam'", doc = "The update rule.") Method optimizer,
      @Setting(value = "0.01", casesValue = "0.003", min = 0, doc = "The optimiser's step size.")
          double learningRate,
      @Setting(value = "'constant'", doc = "How the learning rate changes.") Schedule schedule,
      @Setting(
              value = "null",
              casesValue = "0",
              min = 0,
              doc = "Pulls weights to 0; null is 3 for Adam on a loss that uses labels, else 0.")
          @Nullable Double weightDecay,
      @Setting(
              value = "true",
              casesValue = "false",
              doc = "With a loss that uses labels, learn which input channels to ignore.")
          boolean channelGates,
      @Setting(value = "true", doc = "Embed with the mean of the weights over the steps so far.")
          boolean averageWeights,
      @Setting(
              value = "0",
              min = 0,
              max = 1,
              doc = "Share of the steps that the mean of the weights leaves out at the start.")
          double averageAfter,
      @Setting(
              value = "0.2",
              casesValue = "0",
              min = 0,
              max = 0.5,
              doc =
                  "Share of the training rows that chooses the checkpoint; 0 keeps the last step.")
          double holdOut) {

    public Config {
      if (pooling.isEmpty() || pooling.stream().distinct().count() < pooling.size()) {
        throw new ConfigException(
            "pooling", "must list at least one of max, mean and last, each once");
      }
      if (output == Output.FORECASTS && !(loss instanceof ForecastingLoss)) {
        throw new ConfigException(
            "output",
            "the loss "
                + loss.name()
                + " makes no forecasts; set this to hidden, or use the loss outcomes");
      }
      if (input != null && window != null) {
        throw new ConfigException("window", "an input has a length of its own; set that instead");
      }
      if (input != null && !(input instanceof SequenceEncoder)) {
        throw new ConfigException(
            "input",
            "must be an encoder of sequences, such as weekdays; list any other under side");
      }
    }

    /** Whether an embedding needs the side inputs, and not the training alone. */
    boolean keepsSide() {
      return !layers.isEmpty() || output == Output.FORECASTS;
    }

    /** The loss, if its forecasts are the embedding. */
    @Nullable ForecastingLoss forecaster() {
      return output == Output.FORECASTS ? (ForecastingLoss) loss : null;
    }

    /** Without labels, gates would only find the channels that make the loss easy. */
    boolean gated() {
      return channelGates && loss.usesLabels();
    }

    double decay() {
      if (weightDecay != null) {
        return weightDecay;
      }
      return optimizer == Method.ADAM && loss.usesLabels() ? LABEL_DECAY : 0;
    }

    List<Augmentation> augmentations() {
      if (augment != null) {
        return augment;
      }
      return loss.comparesViews()
          ? List.of(new Scale().create(Noise.USUAL), new Jitter().create(Noise.USUAL))
          : List.of();
    }
  }

  public Contrastive() {
    super(
        NAME,
        Config.class,
        "A neural network trained by a contrastive loss; by default a causal CNN on class prototypes.");
  }

  @Override
  public Encoder create(Config config) {
    return new ContrastiveEncoder(config, 1);
  }
}

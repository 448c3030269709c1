package glad.forecast.model;

import glad.api.Kind;
import glad.api.Preset;

/**
 * The GLAD paper's ablations and attention baselines, each a configuration of {@link GladProvider}.
 */
public abstract class Variant implements Preset {
  private static final String NO_CONTRAST = "\"contrast\": 0";
  private static final String NO_BRANCHES = "\"branches\": false, " + NO_CONTRAST;
  private static final String FULL_ATTENTION =
      "\"backbone\": {\"type\": \"transformer\", \"layers\": 2, \"heads\": 4, \"dropout\": 0}";

  private final String name;
  private final String description;
  private final String settings;

  private Variant(String name, String description, String... settings) {
    this.name = name;
    this.description = description;
    this.settings = String.join(", ", settings);
  }

  @Override
  public Kind kind() {
    return Kind.FORECASTER;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public String json() {
    return "{\"type\": \"glad\", " + settings + "}";
  }

  /** {@code glad-a}. */
  public static final class GladA extends Variant {
    public GladA() {
      super("glad-a", "GLAD without its contrastive losses.", NO_CONTRAST);
    }
  }

  /** {@code glad-b}. */
  public static final class GladB extends Variant {
    public GladB() {
      super(
          "glad-b",
          "GLAD on a Transformer, without its contrastive losses.",
          FULL_ATTENTION,
          NO_CONTRAST);
    }
  }

  /** {@code glad-c}. */
  public static final class GladC extends Variant {
    public GladC() {
      super("glad-c", "GLAD on a Transformer.", FULL_ATTENTION);
    }
  }

  /** {@code glad-paper}. */
  public static final class Paper extends Variant {
    public Paper() {
      super(
          "glad-paper",
          "GLAD as published: standardised levels, single steps, distilling and a decoder.",
          """
          "levels": true, "joint": true, "decoder": {}, "weightDecay": 0, "huber": 0,
          "batch": 32, "stepsPerEpoch": 100,
          "backbone": {"type": "informer", "distil": true}""");
    }
  }

  /** {@code informer}. */
  public static final class PlainInformer extends Variant {
    public PlainInformer() {
      super("informer", "Informer's encoder, with no branches.", NO_BRANCHES);
    }
  }

  /** {@code transformer}. */
  public static final class PlainTransformer extends Variant {
    public PlainTransformer() {
      super(
          "transformer", "A Transformer's encoder, with no branches.", FULL_ATTENTION, NO_BRANCHES);
    }
  }
}

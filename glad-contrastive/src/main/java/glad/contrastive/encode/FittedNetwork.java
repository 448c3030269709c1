package glad.contrastive.encode;

import glad.api.InputException;
import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.api.train.Augmentation;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.api.train.Setup;
import glad.tensor.Parameters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** A model with its final weights. */
final class FittedNetwork implements FittedEncoder {
  private static final int VERSION = 1;

  private final Architecture model;
  private final Parameters weights;
  private final Network network;
  private final Description history;

  /**
   * Takes over frozen weights.
   *
   * @param history what there is to say of the training
   */
  FittedNetwork(Architecture model, Parameters weights, Description history) {
    this.model = model;
    this.weights = weights;
    this.network = model.build(weights);
    this.history = history;
  }

  /**
   * Reads a {@link #state}.
   *
   * @param setups gives the setup for a length, and for market windows or cases
   */
  static FittedNetwork restore(
      State state, Contrastive.Config config, BiFunction<Integer, Boolean, Setup> setups) {
    if (state.integer("version") != VERSION) {
      throw new InputException(
          "the contrastive encoder was saved in format "
              + state.integer("version")
              + ", but this version reads format "
              + VERSION
              + "; fit it again");
    }
    int length = state.integer("length");
    Setup setup = setups.apply(length, state.integer("market") == 1);
    ChannelScaling scaling = new ChannelScaling(state.doubles("means"), state.doubles("factors"));
    return new FittedNetwork(
        new Architecture(config.backbone(), setup, scaling, length, config.gated()),
        Parameters.frozen(state.child("weights").allFloats()),
        Description.EMPTY);
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    return Embeddings.wrap(model.embed(network, windows), model.setup().pooledWidth());
  }

  @Override
  public State state() {
    return State.builder()
        .put("version", VERSION)
        .put("length", model.length())
        .put("market", model.setup().candles() ? 1 : 0)
        .put("means", model.scaling().means())
        .put("factors", model.scaling().factors())
        .put("weights", State.builder().putAll(weights.export()).build())
        .build();
  }

  @Override
  public Description describe() {
    Setup setup = model.setup();
    int field = setup.geometry().receptiveField();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("backbone", model.backbone().name());
    facts.put(
        "receptive field", field == Geometry.WHOLE_WINDOW ? "the whole window" : field + " steps");
    facts.put("parameters", Long.toString(weights.count()));
    facts.put(
        "pooling",
        setup.pooling().stream()
            .map(each -> each.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", ")));
    facts.put(
        "augmentations",
        setup.augmentations().isEmpty()
            ? "none"
            : setup.augmentations().stream().map(this::label).collect(Collectors.joining(", ")));
    facts.putAll(history.facts());
    return new Description(facts, history.curves(), List.of(), history.warnings());
  }

  private String label(Augmentation augmentation) {
    boolean distorts = model.setup().candles() && !augmentation.preservesCandles();
    return augmentation.name() + (distorts ? " (does not preserve candles)" : "");
  }
}

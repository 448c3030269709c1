package glad.contrastive.encode;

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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model with the final weights of each of its members. */
final class FittedNetwork implements FittedEncoder {
  static final int VERSION = 1;

  private final Architecture model;
  private final List<Training.Result> members;
  private final List<Network> networks;

  FittedNetwork(Architecture model, List<Training.Result> members) {
    this.model = model;
    this.members = members;
    networks = members.stream().map(each -> model.build(each.weights())).toList();
  }

  /** Reads the weights of a {@link #state}. */
  static FittedNetwork restore(Architecture model, State state, int members) {
    return new FittedNetwork(
        model,
        IntStream.range(0, members)
            .mapToObj(member -> Parameters.frozen(state.child(key(member)).allFloats()))
            .map(weights -> new Training.Result(weights, Description.EMPTY))
            .toList());
  }

  private static String key(int member) {
    return member == 0 ? "weights" : "weights" + (member + 1);
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    return Embeddings.wrap(
        model.embed(networks, windows), networks.size() * model.setup().pooledWidth());
  }

  @Override
  public boolean needsPeers() {
    return model.encoders().stream().anyMatch(FittedEncoder::needsPeers);
  }

  @Override
  public int barsSeen(int windowLength) {
    return model.input().length();
  }

  @Override
  public int history() {
    return model.encoders().stream().mapToInt(FittedEncoder::history).max().orElse(0);
  }

  @Override
  public State state() {
    State.Builder state =
        State.builder()
            .put("version", VERSION)
            .put("length", model.input().length())
            .put("market", model.setup().market() ? 1 : 0);
    model.input().save(state);
    model.side().save(state);
    for (int member = 0; member < members.size(); member++) {
      state.put(
          key(member), State.builder().putAll(members.get(member).weights().export()).build());
    }
    return state.build();
  }

  /** The first member's training speaks for all, but for its warnings. */
  @Override
  public Description describe() {
    Setup setup = model.setup();
    int field = setup.geometry().receptiveField();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("backbone", model.backbone().name());
    facts.put(
        "receptive field", field == Geometry.WHOLE_WINDOW ? "the whole window" : field + " steps");
    if (members.size() > 1) {
      facts.put("ensemble", members.size() + " members");
    }
    facts.put("parameters", Long.toString(members.size() * members.get(0).weights().count()));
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
    Description first = members.get(0).history();
    facts.putAll(first.facts());
    model.input().encoders().forEach(each -> facts.putAll(each.describe().facts()));
    List<String> warnings =
        Stream.concat(
                members.stream().map(Training.Result::history),
                model.encoders().stream().map(FittedEncoder::describe))
            .flatMap(each -> each.warnings().stream())
            .distinct()
            .toList();
    return new Description(facts, first.curves(), List.of(), warnings);
  }

  private String label(Augmentation augmentation) {
    boolean distorts = model.setup().candles() && !augmentation.preservesCandles();
    return augmentation.name() + (distorts ? " (does not preserve candles)" : "");
  }
}

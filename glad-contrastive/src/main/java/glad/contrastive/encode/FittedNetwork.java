package glad.contrastive.encode;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.api.train.Augmentation;
import glad.api.train.Batch;
import glad.api.train.ForecastingLoss;
import glad.api.train.Geometry;
import glad.api.train.Setup;
import glad.tensor.Tensor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model with the final weights of each of its members. */
final class FittedNetwork implements FittedEncoder {
  static final int VERSION = 1;

  private final Architecture model;
  private final List<Member> members;
  private final List<Function<Batch, Tensor>> networks;
  private final @Nullable ForecastingLoss forecaster;

  /**
   * Takes over at least one member.
   *
   * @param forecaster the loss, if its forecasts are the embedding
   */
  FittedNetwork(Architecture model, List<Member> members, @Nullable ForecastingLoss forecaster) {
    this.model = model;
    this.members = members;
    this.forecaster = forecaster;
    networks = members.stream().map(each -> model.pooled(model.build(each.weights()))).toList();
  }

  /** Reads the members of a {@link #state}. */
  static FittedNetwork restore(
      Architecture model, State state, int members, @Nullable ForecastingLoss forecaster) {
    return new FittedNetwork(
        model,
        IntStream.range(0, members).mapToObj(index -> Member.restore(state, index)).toList(),
        forecaster);
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    float[][] rows = model.embed(this::embed, windows);
    return Embeddings.wrap(rows, rows.length == 0 ? 0 : rows[0].length);
  }

  private Tensor embed(Batch batch) {
    List<Tensor> pooled = networks.stream().map(each -> each.apply(batch)).toList();
    if (forecaster == null) {
      return Tensor.concat(1, pooled);
    }
    Tensor sum = Tensor.scalar(0);
    for (int i = 0; i < pooled.size(); i++) {
      sum = sum.add(forecaster.forecasts(members.get(i).lossWeights(), pooled.get(i)));
    }
    return Tensor.concat(1, sum.div(pooled.size()), batch.side());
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
      members.get(member).save(state, member);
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
                members.stream().map(Member::history),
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

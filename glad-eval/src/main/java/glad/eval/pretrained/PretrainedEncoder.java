package glad.eval.pretrained;

import glad.api.ConfigException;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.data.BarSize;
import glad.eval.deploy.StoredEncoders;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.WindowBatch;
import glad.eval.model.ModelInfo;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/**
 * A model's encoders, side by side. They read the window that they were trained on, whatever the
 * study's is.
 *
 * @param name the file as the study wrote it
 */
record PretrainedEncoder(String name, StoredEncoders stored) implements Encoder {
  @Override
  public int lookBack(int windowLength) {
    return stored.info().lookBack();
  }

  @Override
  public boolean deterministic() {
    return true;
  }

  @Override
  public Optional<LocalDate> outcomesSeenUntil() {
    return Optional.of(stored.outcomesUntil());
  }

  @Override
  public void check(WindowShape shape) {
    if (!shape.market()) {
      throw new ConfigException("model", name + " reads windows of prices, not labelled cases");
    }
    List<String> extras =
        shape.channels().subList(MarketWindow.VOLUME_CHANNEL + 1, shape.channels().size());
    if (!extras.equals(stored.info().channels())) {
      throw new ConfigException(
          "model",
          "%s was fitted with the extra channels %s, and this study has %s; give it the same"
              .formatted(name, stored.info().channels(), extras));
    }
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    MarketWindow window = (MarketWindow) training.windows().get(0);
    BarSize trained = new BarSize(stored.info().barMillis());
    int bars = stored.info().lookBack();
    BarSize given =
        BarSize.of(
            LongStream.range(0, bars).map(bar -> window.time(bars - 1 - (int) bar)).toArray());
    return new Frozen(
        this,
        given.differsFrom(trained)
            ? List.of(
                "%s was trained on %s bars, and these are %s bars; what it learned is unlikely to carry over."
                    .formatted(name, trained.inWords(), given.inWords()))
            : List.of());
  }

  @Override
  public FittedEncoder restore(State state) {
    return new Frozen(this, List.of());
  }

  private record Frozen(PretrainedEncoder source, List<String> warnings) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      int length = source.stored.info().window();
      return new WindowBatch(
              windows.stream().map(window -> ((MarketWindow) window).resized(length)).toList())
          .embed(source.stored.encoders());
    }

    @Override
    public int barsSeen(int windowLength) {
      return source.stored.encoders().stream()
          .mapToInt(each -> each.barsSeen(source.stored.info().window()))
          .max()
          .orElseThrow();
    }

    @Override
    public int history() {
      return source.stored.encoders().stream()
          .mapToInt(CheckedEncoder::history)
          .max()
          .orElseThrow();
    }

    @Override
    public boolean needsPeers() {
      return source.stored.encoders().stream().anyMatch(each -> each.fitted().needsPeers());
    }

    /** The host stores the file beside it. */
    @Override
    public State state() {
      return State.EMPTY;
    }

    @Override
    public Description describe() {
      ModelInfo info = source.stored.info();
      Map<String, String> facts = new LinkedHashMap<>();
      facts.put("pretrained", "%s, on %d symbols".formatted(source.name, info.symbols().size()));
      facts.put("encoder fitted on", info.trainedFrom() + " to " + info.trainedTo() + " at most");
      facts.put("outcomes seen until", source.stored.outcomesUntil().toString());
      facts.put("trained to answer", info.question());
      facts.put("window", barsSeen(info.window()) + " bars");
      info.facts().forEach(facts::putIfAbsent);
      return new Description(facts, List.of(), List.of(), warnings);
    }
  }
}

package glad.contrastive.encode;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.encode.SequenceEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Footprint;
import glad.api.state.State;
import glad.api.train.Backbone;
import glad.api.train.BatchOrder;
import glad.api.train.Geometry;
import glad.api.train.Setup;
import glad.tensor.Pooling;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Checks a recipe against the data, and starts its fits.
 *
 * @param members the networks, which share their inputs and whatever is made of the rows
 */
record ContrastiveEncoder(Contrastive.Config config, int members) implements Encoder {
  /** A network this narrow, with so few values in a step's output, is not worth measuring. */
  private static final int NARROW = 64;

  private static final int FEW_VALUES = 1 << 17;

  /** The rows that the encoders of the inputs are fitted on. */
  private static final int SOURCE_ROWS = 140_000;

  /** The most rows whose side inputs are held. A training of the usual length draws 3 million. */
  private static final int MOST_SIDE_ROWS = 2_000_000;

  /** Beside a row's side inputs, the values that a loss may derive from them. */
  private static final int DERIVED_VALUES = 16;

  @Override
  public Encoder ensemble(int count) {
    return new ContrastiveEncoder(config, members * count);
  }

  @Override
  public boolean drawsFromEveryRow() {
    return true;
  }

  @Override
  public int lookBack(int windowLength) {
    return sources()
        .mapToInt(each -> each.lookBack(windowLength))
        .reduce(MarketWindow.scaledLookBack(bars(windowLength)), Math::max);
  }

  @Override
  public Optional<LocalDate> outcomesSeenUntil() {
    return sources()
        .flatMap(each -> each.outcomesSeenUntil().stream())
        .max(Comparator.naturalOrder());
  }

  @Override
  public List<String> joinedColumns() {
    return sources().flatMap(each -> each.joinedColumns().stream()).distinct().toList();
  }

  @Override
  public void check(WindowShape shape) {
    Encoder input = config.input();
    if (input != null) {
      check(input, shape, "input");
    }
    for (int i = 0; i < config.side().size(); i++) {
      check(config.side().get(i), shape, "side/" + i);
    }
    setup(shape.length(), shape.market());
  }

  private static void check(Encoder source, WindowShape shape, String key) {
    try {
      source.check(shape);
    } catch (ConfigException e) {
      throw e.under(key);
    }
  }

  @Override
  public int expectedWidth(WindowShape shape) {
    return config.forecaster() == null
        ? members * setup(shape.length(), shape.market()).pooledWidth()
        : DERIVED_VALUES + sideWidth(shape);
  }

  private int sideWidth(WindowShape shape) {
    return config.side().stream().mapToInt(each -> each.expectedWidth(shape)).sum();
  }

  @Override
  public Footprint footprint(TrainingSet sample) {
    WindowShape shape = sample.shape();
    Geometry geometry = setup(shape.length(), shape.market()).geometry();
    long values =
        (long) config.batchSize()
            * geometry.steps(steps(shape.length(), shape.market()))
            * geometry.width();
    Footprint network =
        geometry.width() <= NARROW && values <= FEW_VALUES
            ? Footprint.NONE
            : start(sample, new SplittableRandom(0)).get(0).footprint();
    long side = sideWidth(shape);
    long held =
        side == 0
            ? 0
            : Math.min(mostRows(), rowsBehind(sample)) * (side + DERIVED_VALUES) * Float.BYTES;
    return new Footprint(members * network.fitting() + held, members * network.fitted());
  }

  /** About how many rows a sample stands for: its typical date's symbols, at each of its times. */
  private static long rowsBehind(TrainingSet sample) {
    List<Window> rows = sample.windows();
    if (rows.get(0) instanceof MarketWindow first
        && rows.get(rows.size() / 2) instanceof MarketWindow typical
        && rows.get(rows.size() - 1) instanceof MarketWindow last) {
      int bars = MarketWindow.scaledLookBack(1) - 1;
      long step = (typical.time(0) - typical.time(bars)) / bars;
      return typical.peerCount() * (1 + (last.time(0) - first.time(0)) / step);
    }
    return rows.size();
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    List<Training> trainings = start(training, random);
    Member[] results = new Member[members];
    if (members == 1) {
      results[0] = trainings.get(0).run();
    } else {
      training.cores().forEach(members, member -> results[member] = trainings.get(member).run());
    }
    return new FittedNetwork(trainings.get(0).model(), List.of(results), config.forecaster());
  }

  private List<Training> start(TrainingSet given, RandomGenerator random) {
    TrainingSet training = resized(given);
    WindowShape shape = training.shape();
    Setup setup = setup(shape.length(), shape.market());
    TrainingSet few = sources().findAny().isEmpty() ? training : thinned(training, SOURCE_ROWS);
    Input input =
        config.input() instanceof SequenceEncoder source
            ? new EncodedInput(source, source.fit(few, random))
            : new WindowInput(
                ChannelScaling.fit(training.windows()),
                shape.length(),
                shape.market(),
                setup.geometry().fixedLength());
    SideInputs side = SideInputs.fit(config.side(), few, random);
    Architecture model = model(setup, input, config.keepsSide() ? side : SideInputs.NONE);
    Lesson lesson =
        Lesson.of(
            config, model, side, side.width() == 0 ? training : thinned(training, mostRows()));
    List<Training> trainings = new ArrayList<>();
    while (trainings.size() < members) {
      RandomGenerator own = members == 1 ? random : new SplittableRandom(random.nextLong());
      trainings.add(new Training(config, model, lesson, own));
    }
    return trainings;
  }

  /** The rows in the recipe's own window, if it has one. */
  private TrainingSet resized(TrainingSet rows) {
    WindowShape shape = rows.shape();
    int bars = bars(shape.length());
    if (!shape.market() || bars == shape.length()) {
      return rows;
    }
    return new TrainingSet(
        new WindowShape(bars, bars, shape.channels(), true, shape.horizon()),
        rows.windows().stream().<Window>map(each -> ((MarketWindow) each).resized(bars)).toList(),
        rows.outcomes(),
        rows.cores());
  }

  private int mostRows() {
    return Objects.equals(config.steps(), 0) ? SOURCE_ROWS : MOST_SIDE_ROWS;
  }

  private static TrainingSet thinned(TrainingSet rows, int most) {
    return rows.size() <= most ? rows : rows.select(BatchOrder.spread(rows.size(), most));
  }

  @Override
  public FittedEncoder restore(State state) {
    if (state.integer("version") != FittedNetwork.VERSION) {
      throw new InputException(
          "the contrastive encoder was saved in format "
              + state.integer("version")
              + ", but this version reads format "
              + FittedNetwork.VERSION
              + "; fit it again");
    }
    Setup setup = setup(state.integer("length"), state.integer("market") == 1);
    Input input =
        config.input() instanceof SequenceEncoder source
            ? EncodedInput.restore(state, source)
            : WindowInput.restore(state, setup.candles(), setup.geometry().fixedLength());
    SideInputs side = SideInputs.restore(state, config.keepsSide() ? config.side() : List.of());
    return FittedNetwork.restore(model(setup, input, side), state, members, config.forecaster());
  }

  private Architecture model(Setup setup, Input input, SideInputs side) {
    return new Architecture(backbone(side.width()), setup, input, side, config.gated());
  }

  private Backbone backbone(int sideWidth) {
    return config.layers().isEmpty()
        ? config.backbone()
        : new Joint(config.backbone(), config.pooling(), sideWidth, config.layers());
  }

  private Setup setup(int length, boolean market) {
    String part = "backbone";
    try {
      Geometry geometry = backbone(0).geometry(steps(length, market));
      part = "loss";
      Setup setup =
          new Setup(
              geometry,
              config.layers().isEmpty() ? config.pooling() : List.of(Pooling.LAST),
              config.augmentations(),
              false,
              market && config.input() == null,
              true,
              market);
      setup.check(config.loss());
      return setup;
    } catch (ConfigException e) {
      throw e.under(part);
    }
  }

  /** The steps that the backbone reads, given the study's window. */
  private int steps(int windowLength, boolean market) {
    if (config.input() instanceof SequenceEncoder source) {
      return source.steps();
    }
    return market ? bars(windowLength) : windowLength;
  }

  private int bars(int windowLength) {
    return Objects.requireNonNullElse(config.window(), windowLength);
  }

  private Stream<Encoder> sources() {
    return Stream.concat(Stream.ofNullable(config.input()), config.side().stream());
  }
}

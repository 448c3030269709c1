package glad.encoders.context;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.encoders.series.ClosingHours;
import glad.encoders.series.MarketEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The {@code context} encoder: the simple features that any embedding has to beat. */
public final class Context extends NamedProvider<Context.Config>
    implements EncoderProvider<Context.Config> {

  public record Config(
      @Setting(
              value = "true",
              doc =
                  "on a panel of 10 or more symbols, add their means: a bar late, unless they close together")
          boolean peers) {}

  public Context() {
    super(
        "context",
        Config.class,
        "Trailing volatility, range, return, gap and volume, with the calendar and peers.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted(config.peers());
  }

  private record Unfitted(boolean peers) implements MarketEncoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return TrailingFeatures.NAMES.size() + TimeOfDay.NAMES.size() + 3 * extras(shape).size();
    }

    /** Picks the groups that suit the data, in the order in which they are written. */
    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      List<MarketWindow> windows = windows(training);
      MarketWindow typical = windows.get(windows.size() / 2);
      List<String> extras = extras(training.shape());
      State.Builder state = State.builder();
      List<String> names = new ArrayList<>(TrailingFeatures.NAMES);
      typical.covariateNames().forEach(name -> names.add("target_" + name));
      extras.forEach(name -> names.add(name + "_z"));
      if (!extras.isEmpty()) {
        state.put(FittedContext.LEVELS, ExtraLevels.fit(windows, extras.size()).state());
        names.addAll(ExtraLevels.names(extras));
      }
      if (typical.scale() != TimeScale.DATE) {
        state.put(FittedContext.CLOCK, training.shape().horizon());
        names.addAll(TimeOfDay.NAMES);
      } else if (QuarterlyRhythm.suits(typical)) {
        state.put(FittedContext.RHYTHM, State.EMPTY);
        names.addAll(QuarterlyRhythm.NAMES);
      }
      if (peers && MarketEncoder.havePeers(windows)) {
        ClosingHours.Hours hours = ClosingHours.of(windows);
        state.put(
            hours == ClosingHours.Hours.SAME ? FittedContext.PEERS : FittedContext.LATE_PEERS,
            State.EMPTY);
        names.addAll(PeerMeans.NAMES);
        if (hours == ClosingHours.Hours.DIFFERENT) {
          state.put(FittedContext.HOURS_DIFFER, State.EMPTY);
        }
      }
      return restore(FittedContext.named(state, names));
    }

    @Override
    public FittedEncoder restore(State state) {
      return new FittedContext(state);
    }

    private static List<String> extras(WindowShape shape) {
      return shape.channels().stream().skip(MarketWindow.VOLUME_CHANNEL + 1).toList();
    }
  }
}

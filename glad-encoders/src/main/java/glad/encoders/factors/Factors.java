package glad.encoders.factors;

import glad.api.NamedProvider;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.CrossSection;
import glad.api.series.MarketWindow;
import glad.api.series.Ranks;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.ClosingHours;
import glad.encoders.series.MarketEncoder;
import glad.encoders.series.NamedFeatures;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The {@code factors} encoder: each {@link Factor}'s rank among the symbols of the date. */
public final class Factors extends NamedProvider<Factors.Config>
    implements EncoderProvider<Factors.Config> {
  private static final List<String> NAMES = Factor.ALL.stream().map(Factor::name).toList();

  /** It has no settings. */
  public record Config() {}

  public Factors() {
    super("factors", Config.class, "The usual price and volume factors, ranked within the date.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted();
  }

  private record Unfitted() implements MarketEncoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return NAMES.size();
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      List<MarketWindow> windows = windows(training);
      if (!MarketEncoder.havePeers(windows)) {
        return new Fitted(
            List.of(
                "Most dates have fewer than %s symbols to rank, so factors say little; use context."
                    .formatted(FEWEST_PEERS)));
      }
      return new Fitted(
          ClosingHours.of(windows) == ClosingHours.Hours.DIFFERENT
              ? List.of(
                  ClosingHours.FINDING
                      + " Use factors only for an outcome that starts at the next open, such as rank.")
              : List.of());
    }

    @Override
    public FittedEncoder restore(State state) {
      return new Fitted(List.of());
    }
  }

  private record Fitted(List<String> warnings) implements NamedFeatures {
    @Override
    public float[] of(MarketWindow window) {
      return window.across(new WithinDate());
    }

    @Override
    public List<String> columnNames() {
      return NAMES;
    }

    @Override
    public boolean needsPeers() {
      return true;
    }

    @Override
    public State state() {
      return State.EMPTY;
    }

    @Override
    public Description describe() {
      return new Description(Map.of(), List.of(), List.of(), warnings);
    }
  }

  /** A factor that a symbol lacks, such as one of volume, gets the middle rank. */
  private record WithinDate() implements CrossSection {
    @Override
    public float[][] compute(List<MarketWindow> windows) {
      MarketReturns market = MarketReturns.of(windows);
      double[][] columns = new double[NAMES.size()][windows.size()];
      for (int symbol = 0; symbol < windows.size(); symbol++) {
        FactorInputs history = new FactorInputs(windows.get(symbol), market.exposure(symbol));
        for (int factor = 0; factor < columns.length; factor++) {
          columns[factor][symbol] = Factor.ALL.get(factor).formula().applyAsDouble(history);
        }
      }
      float[][] rows = new float[windows.size()][columns.length];
      for (int factor = 0; factor < columns.length; factor++) {
        double[] ranks = Ranks.centred(columns[factor]);
        for (int symbol = 0; symbol < rows.length; symbol++) {
          rows[symbol][factor] = Double.isNaN(ranks[symbol]) ? 0 : (float) ranks[symbol];
        }
      }
      return rows;
    }
  }
}

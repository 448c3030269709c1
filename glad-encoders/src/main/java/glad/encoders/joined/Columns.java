package glad.encoders.joined;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.Joined;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.State;
import java.util.List;
import java.util.random.RandomGenerator;

/** The {@code columns} encoder: features or embeddings that were computed elsewhere. */
public final class Columns extends NamedProvider<Columns.Config>
    implements EncoderProvider<Columns.Config> {

  /** What a column's values are compared with. */
  public enum Scale {
    NONE,
    RANK,
    TRAILING
  }

  public record Config(
      @Setting(doc = "Columns of the tables in data.join; * stands for any text.") List<String> of,
      @Setting(
              value = "'none'",
              doc =
                  "none: as given; rank: among the symbols of the date;"
                      + " trailing: a z-score among the column's latest 252 values.")
          Scale scale) {
    public Config {
      if (of.isEmpty()) {
        throw new ConfigException("of", "must name at least one column, or \"*\" for all");
      }
    }

    /** The window's scaled values; NaN where unknown. */
    double[] read(MarketWindow window) {
      Joined.Selection selection = new Joined.Selection(of, scale == Scale.TRAILING);
      if (scale != Scale.RANK) {
        return window.joined(selection);
      }
      float[] ranks = window.across(new ColumnRanks(selection));
      double[] values = new double[ranks.length];
      for (int column = 0; column < ranks.length; column++) {
        values[column] = ranks[column];
      }
      return values;
    }
  }

  public Columns() {
    super("columns", Config.class, "Columns of joined tables: your own features or embeddings.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted(config);
  }

  private record Unfitted(Config config) implements Encoder {
    @Override
    public List<String> joinedColumns() {
      return config.of();
    }

    @Override
    public void check(WindowShape shape) {
      if (!shape.market()) {
        throw new ConfigException("", "labelled cases have no dates to join columns by");
      }
    }

    @Override
    public int expectedWidth(WindowShape shape) {
      return 1;
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return FittedColumns.fit(config, training.windows());
    }

    @Override
    public FittedEncoder restore(State state) {
      return FittedColumns.restore(config, state);
    }
  }
}

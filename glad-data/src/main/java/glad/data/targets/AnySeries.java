package glad.data.targets;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.target.SeriesTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.List;

/** A forecast of numeric columns that need not be prices. */
public final class AnySeries extends NamedProvider<AnySeries.Config>
    implements TargetProvider<AnySeries.Config> {

  public record Config(
      @Setting(value = "[]", doc = "the columns to forecast; by default all that hold numbers")
          List<String> columns,
      @Setting(value = "1", min = 1, max = Horizons.LONGEST, doc = "rows to forecast")
          int horizon) {}

  public AnySeries() {
    super("series", Config.class, "A forecast of any numeric columns of a dated table");
  }

  @Override
  public Target create(Config config) {
    if (config.columns().stream().anyMatch(String::isBlank)) {
      throw new ConfigException("columns", "must be headers of the table, and one is empty");
    }
    return new Question(config.horizon(), config.columns().stream().distinct().toList());
  }

  private record Question(int horizon, List<String> series) implements SeriesTarget {
    @Override
    public String question() {
      return "What are the next %s of %s?"
          .formatted(
              horizon == 1 ? "values" : horizon + " values",
              series.isEmpty() ? "every column" : String.join(", ", series));
    }
  }
}

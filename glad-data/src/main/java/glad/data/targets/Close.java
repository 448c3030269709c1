package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Field;
import glad.api.target.PriceTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.List;

/** A forecast of the coming closes, or of the whole coming bars. */
public final class Close extends NamedProvider<Close.Config>
    implements TargetProvider<Close.Config> {
  public enum Outputs {
    CLOSE,
    ALL
  }

  public record Config(
      @Setting(value = "1", min = 1, max = Horizons.LONGEST, doc = "bars to forecast") int horizon,
      @Setting(value = "'close'", doc = "the close alone, or all of open, high, low, close, volume")
          Outputs outputs) {}

  public Close() {
    super("close", Config.class, "A forecast of the close after the horizon");
  }

  @Override
  public Target create(Config config) {
    return new Question(
        config.horizon(),
        config.outputs() == Outputs.ALL ? List.of(Field.values()) : List.of(Field.CLOSE));
  }

  private record Question(int horizon, List<Field> outputs) implements PriceTarget {
    @Override
    public String question() {
      return "What is the close " + Horizons.inWords(horizon) + " later?";
    }
  }
}

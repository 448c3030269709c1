package glad.data.targets;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.read.Cases;
import glad.api.series.Bars;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import glad.data.text.ClassNames;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/** The user's own labels or numbers. Each stands on the row of the decision that it belongs to. */
public final class LabelColumn extends NamedProvider<LabelColumn.Config>
    implements TargetProvider<LabelColumn.Config> {
  private static final int MOST_CLASSES = 20;

  public record Config(
      @Setting(doc = "the header of the column that holds the labels") String name,
      @Setting(
              min = 1,
              max = Horizons.LONGEST,
              doc = "the most bars after its row that a label depends on; it sets the purge")
          int horizon,
      @Setting(value = "false", doc = "whether the column holds numbers to predict, not classes")
          boolean numeric) {
    public Config {
      if (name.isBlank()) {
        throw new ConfigException("name", "is blank; give the header of the label column");
      }
    }
  }

  public LabelColumn() {
    super("column", Config.class, "Your own classes or numbers, from a column of the price file");
  }

  @Override
  public Target create(Config config) {
    return config.numeric()
        ? new ColumnNumbers(config.name(), config.horizon())
        : new Labeller(config.name(), config.horizon());
  }

  static String question(String column, int horizon) {
    return "What is \"" + column + "\", known " + Horizons.inWords(horizon) + " later?";
  }

  static String[] cells(Bars bars, String column) {
    String[] cells = bars.labels().get(column);
    if (cells == null) {
      throw new InputException(bars.symbol() + " has no label column \"" + column + "\"");
    }
    return cells;
  }

  private record Labeller(String column, int horizon) implements ClassTarget {
    @Override
    public String question() {
      return LabelColumn.question(column, horizon);
    }

    @Override
    public List<String> columns() {
      return List.of(column);
    }

    @Override
    public List<String> classes(List<Bars> data) {
      Set<String> found = new LinkedHashSet<>();
      for (Bars bars : data) {
        for (String cell : cells(bars, column)) {
          String label = ClassNames.canonical(cell);
          if (!label.isEmpty() && found.add(label) && found.size() > MOST_CLASSES) {
            throw new InputException(
                ("the label column \"%s\" has more than %s different values (%s, ...), so it is"
                        + " not a set of classes. To predict numbers, give the target"
                        + " \"numeric\": true; or group the values first.")
                    .formatted(
                        column, MOST_CLASSES, String.join(", ", List.copyOf(found).subList(0, 3))));
          }
        }
      }
      if (found.size() < 2) {
        throw new InputException(
            "the label column \"%s\" needs at least two classes, but holds %s"
                .formatted(column, found.isEmpty() ? "none" : "only " + found.iterator().next()));
      }
      return found.stream().sorted(Cases.CLASS_ORDER).toList();
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      String[] cells = cells(bars, column);
      // A blank is in no class, and indexOf then gives UNKNOWN.
      return Horizons.label(
          bars, horizon, bar -> classes.indexOf(ClassNames.canonical(cells[bar])));
    }

    @Override
    public OptionalDouble plausibleAuc() {
      return OptionalDouble.of(0.95);
    }
  }
}

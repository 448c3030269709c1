package glad.encoders.shapelet;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import java.util.List;

/** The {@code shapelets} encoder. */
public final class Shapelets extends NamedProvider<Shapelets.Config>
    implements EncoderProvider<Shapelets.Config> {

  /** Where in a window a shapelet's distance is read. */
  public enum Position {
    /** Wherever it is smallest. */
    MINIMUM,
    /** With the shapelet ending on the window's last step. */
    END
  }

  /** How candidates are ranked. */
  public enum Selection {
    INFORMATION_GAIN,
    F_STATISTIC
  }

  /** A shape of the user's own. */
  public record Template(
      @Setting(value = "'template'", doc = "Its name in reports.") String name,
      @Setting(value = "''", doc = "A channel's name; empty is return, or a case's first channel.")
          String channel,
      @Setting(min = -1e15, max = 1e15, doc = "Two or more values, in the channel's units.")
          List<Double> values) {
    public Template {
      values = List.copyOf(values);
      if (values.size() < 2) {
        throw new ConfigException("values", "needs at least 2 values, got " + values.size());
      }
    }
  }

  /** The settings. */
  public record Config(
      @Setting(
              value = "64",
              casesValue = "1000",
              min = 0,
              max = 10_000,
              doc = "How many shapelets to select, up to ten per training row.")
          int count,
      @Setting(
              value = "1000",
              casesValue = "10000",
              min = 1,
              max = 100_000,
              doc =
                  "How many random stretches of training windows compete; never fewer than count.")
          int candidates,
      @Setting(
              value = "[3, 4, 5, 6, 8, 12]",
              casesValue = "[]",
              min = 2,
              doc = "Their lengths in steps; empty is any from 3 to the window's length.")
          List<Integer> lengths,
      @Setting(
              value = "false",
              casesValue = "true",
              doc = "Whether to z-normalise both sides, comparing shape but not level or size.")
          boolean normalise,
      @Setting(
              value = "['minimum', 'end']",
              casesValue = "['minimum']",
              doc = "The distances that become features.")
          List<Position> distances,
      @Setting(value = "'information-gain'", doc = "How candidates are ranked.")
          Selection selection,
      @Setting(
              value = "6000",
              casesValue = "1000",
              min = 10,
              max = 100_000,
              doc = "The most training rows that candidates are ranked on, drawn at random.")
          int selectionRows,
      @Setting(value = "[]", doc = "Your own shapes, kept beside the selected ones.")
          List<Template> templates) {
    public Config {
      lengths = List.copyOf(lengths);
      distances = distances.stream().distinct().toList();
      templates = List.copyOf(templates);
      if (distances.isEmpty()) {
        throw new ConfigException("distances", "is empty; name minimum, end or both");
      }
      if (count == 0 && templates.isEmpty()) {
        throw new ConfigException(
            "count", "is 0 and there are no templates; give one or the other");
      }
    }
  }

  public Shapelets() {
    super(
        "shapelets",
        Config.class,
        "Distances to the stretches of training windows that best separate the classes.");
  }

  @Override
  public Encoder create(Config config) {
    return new ShapeletEncoder(config);
  }
}

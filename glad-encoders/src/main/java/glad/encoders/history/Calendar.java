package glad.encoders.history;

import glad.api.NamedProvider;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.encoders.series.FixedFeatures;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@code calendar} encoder: the time of year, down to a cycle of one quarter. */
public final class Calendar extends NamedProvider<Calendar.Config>
    implements EncoderProvider<Calendar.Config> {
  private static final int HARMONICS = 4;
  private static final List<String> NAMES =
      IntStream.rangeClosed(1, HARMONICS)
          .boxed()
          .flatMap(k -> Stream.of("year_sin_" + k, "year_cos_" + k))
          .toList();
  private static final float[][] BY_DAY_OF_YEAR =
      IntStream.rangeClosed(0, 366).mapToObj(Calendar::waves).toArray(float[][]::new);

  /** It has no settings. */
  public record Config() {}

  public Calendar() {
    super("calendar", Config.class, "The time of year, as waves of one to four cycles a year.");
  }

  @Override
  public Encoder create(Config config) {
    return new Waves();
  }

  private static float[] waves(int dayOfYear) {
    float[] waves = new float[2 * HARMONICS];
    for (int k = 1; k <= HARMONICS; k++) {
      double angle = 2 * Math.PI * k * dayOfYear / 365.25;
      waves[2 * k - 2] = (float) StrictMath.sin(angle);
      waves[2 * k - 1] = (float) StrictMath.cos(angle);
    }
    return waves;
  }

  private record Waves() implements FixedFeatures {

    @Override
    public float[] of(MarketWindow window) {
      LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(window.time(0), TimeScale.DAY));
      return BY_DAY_OF_YEAR[date.getDayOfYear()].clone();
    }

    @Override
    public List<String> columnNames() {
      return NAMES;
    }
  }
}

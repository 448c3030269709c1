package glad.encoders.series;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import java.util.List;

/** A fitted encoder that describes each market window by a few named numbers. */
public interface NamedFeatures extends FittedEncoder {
  /** One value for each of {@link #columnNames}. */
  float[] of(MarketWindow window);

  @Override
  default Embeddings encode(List<Window> windows) {
    return Embeddings.wrap(
        windows.stream().map(window -> of((MarketWindow) window)).toArray(float[][]::new),
        columnNames().size());
  }
}

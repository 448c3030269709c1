package glad.api.series;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The windows of all the symbols that count at one time. The host holds it, and it is safe to share
 * between threads.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class Peers {
  private final int size;
  private final IntFunction<MarketWindow> windows;
  final @Nullable MarketMeans market;
  private final Map<CrossSection, Rows> computed = new ConcurrentHashMap<>(2);

  /**
   * Takes the windows on demand, since a large panel cannot hold them all.
   *
   * @param windows gives each of the {@code size} windows, ordered by symbol
   */
  public Peers(int size, IntFunction<MarketWindow> windows) {
    this(size, windows, null);
  }

  /** The same, in a panel whose earlier times have this market. */
  public Peers(int size, IntFunction<MarketWindow> windows, @Nullable MarketMeans market) {
    this.market = market;
    this.size = size;
    this.windows = windows;
  }

  int size() {
    return size;
  }

  float[] row(CrossSection section, int index) {
    return computed.computeIfAbsent(section, any -> new Rows()).of(section)[index].clone();
  }

  /** Each section has a lock of its own, so that one that hangs holds up no other. */
  private final class Rows {
    private SoftReference<float[][]> known = new SoftReference<>(null);

    synchronized float[][] of(CrossSection section) {
      float[][] rows = known.get();
      if (rows == null) {
        rows = section.compute(IntStream.range(0, size).mapToObj(windows).toList());
        if (rows.length != size) {
          throw new IllegalStateException(rows.length + " rows were made for " + size + " symbols");
        }
        known = new SoftReference<>(rows);
      }
      return rows;
    }
  }
}

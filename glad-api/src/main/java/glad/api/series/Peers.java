package glad.api.series;

import java.lang.ref.SoftReference;
import java.util.Arrays;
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
    return computed.computeIfAbsent(section, any -> new Rows()).of(section).row(index);
  }

  /** Each section has a lock of its own, so that one that hangs holds up no other. */
  private final class Rows {
    private SoftReference<Table> known = new SoftReference<>(null);

    synchronized Table of(CrossSection section) {
      Table table = known.get();
      if (table == null) {
        float[][] rows = section.compute(IntStream.range(0, size).mapToObj(windows).toList());
        if (rows.length != size) {
          throw new IllegalStateException(rows.length + " rows were made for " + size + " symbols");
        }
        table = Table.of(rows);
        known = new SoftReference<>(table);
      }
      return table;
    }
  }

  /** Rows end to end, since millions of small arrays would keep the collector busy. */
  private record Table(float[] values, int[] starts) {
    static Table of(float[][] rows) {
      int[] starts = new int[rows.length + 1];
      for (int i = 0; i < rows.length; i++) {
        starts[i + 1] = starts[i] + rows[i].length;
      }
      float[] values = new float[starts[rows.length]];
      for (int i = 0; i < rows.length; i++) {
        System.arraycopy(rows[i], 0, values, starts[i], rows[i].length);
      }
      return new Table(values, starts);
    }

    float[] row(int index) {
      return Arrays.copyOfRange(values, starts[index], starts[index + 1]);
    }
  }
}

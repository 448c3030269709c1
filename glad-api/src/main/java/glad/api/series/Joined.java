package glad.api.series;

import java.util.List;

/**
 * The columns of a study's joined tables. The host holds it; an encoder declares what it reads in
 * {@link glad.api.encode.Encoder#joinedColumns}, and reads it with {@link MarketWindow#joined}.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface Joined {
  /** No tables. */
  Joined NONE =
      new Joined() {
        @Override
        public List<String> names(List<String> patterns) {
          return List.of();
        }

        @Override
        public double[] values(Selection selection, Bars bars, int bar) {
          return new double[0];
        }
      };

  /**
   * Some columns.
   *
   * @param patterns names, in which {@code *} stands for any text
   * @param trailing whether each value is a z-score among its column's latest 252 values
   */
  record Selection(List<String> patterns, boolean trailing) {
    public Selection {
      patterns = List.copyOf(patterns);
    }
  }

  /** The columns that match, each once: in the order of the patterns, and then of the tables. */
  List<String> names(List<String> patterns);

  /** A new array of what was known at a bar, in the order of {@link #names}; NaN if nothing was. */
  double[] values(Selection selection, Bars bars, int bar);
}

package glad.api.series;

import java.util.List;

/**
 * Features across symbols, such as a rank within a date. They are computed once for each date from
 * all the symbols that count on it, so they depend on no batch and on no later bar. Implement it as
 * a record: equal values share their results. Read it with {@link MarketWindow#across}.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface CrossSection {
  /**
   * One row for each window; windows may share a row.
   *
   * @param windows at least one, all ending at the same time, ordered by symbol
   */
  float[][] compute(List<MarketWindow> windows);
}

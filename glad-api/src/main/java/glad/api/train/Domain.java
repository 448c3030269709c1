package glad.api.train;

/** What the numbers of a {@link Batch} are. */
public enum Domain {
  /** A {@link glad.api.series.MarketWindow}'s channels as it gives them; every bar is valid. */
  CANDLES,
  /** Any numbers over time, such as standardised cases or a network's output. */
  SEQUENCE,
  /** The Fourier transform of a sequence; see {@link Batch#spectrum}. */
  SPECTRUM
}

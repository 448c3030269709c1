package glad.tensor;

/** What a convolution reads beyond the ends of a sequence. All keep the sequence's length. */
public enum Padding {
  /** Zeros before the start: tap j of k reads step {@code t - (k - 1 - j) d}. */
  CAUSAL,
  /** Zeros at both ends: tap j reads step {@code t + (j - k / 2) d}, which may be later than t. */
  CENTERED,
  /** As {@link #CENTERED}, but wrapping around, so that the last step neighbours the first. */
  CIRCULAR
}

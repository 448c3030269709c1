package glad.forecast.attention;

import glad.api.ConfigException;

/**
 * The dimensions of a stack of attention layers.
 *
 * @param factor ProbSparse's sampling factor, or {@link #FULL}
 */
public record Sizes(int width, int layers, int heads, int expansion, double dropout, int factor) {
  /** The factor that stands for full attention. */
  public static final int FULL = 0;

  public static final String WIDTH_DOC = "The numbers in each step's vector.";
  public static final String LAYERS_DOC = "The attention layers.";
  public static final String HEADS_DOC = "The attention heads; they must divide the width.";
  public static final String EXPANSION_DOC = "The feed-forward width, as a multiple of the width.";
  public static final String DROPOUT_DOC = "The share of activations dropped in training.";
  public static final String FACTOR_DOC =
      "ProbSparse's factor: factor x ceil(ln steps) queries attend in each head.";

  /** A training step keeps every attention score, so these bound its memory. */
  private static final int LONGEST_FULL = 256;

  private static final int LONGEST_SPARSE = 1024;

  public Sizes {
    if (width % heads != 0) {
      throw new ConfigException(
          "heads", heads + " heads do not divide the width " + width + "; change either");
    }
  }

  /** Refuses sequences too long for this kind of attention. */
  public void requireLength(int steps) {
    if (steps > (factor == FULL ? LONGEST_FULL : LONGEST_SPARSE)) {
      throw new ConfigException(
          "",
          steps
              + " steps are too many: full attention takes "
              + LONGEST_FULL
              + " at most, and Informer's sparse attention "
              + LONGEST_SPARSE);
    }
  }
}

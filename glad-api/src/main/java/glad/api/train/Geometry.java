package glad.api.train;

import java.util.List;

/**
 * How a network's output relates to its input.
 *
 * @param width the numbers in each output step
 * @param stride the input steps per output step; n steps become ⌈n / stride⌉
 * @param receptiveField the input steps that one output step sees, or {@link #WHOLE_WINDOW}
 * @param causal whether an output step is independent of later input steps
 * @param fixedLength whether it accepts only the length that it was built for
 * @param branches names for equal, consecutive shares of the width, if it has parts that a loss may
 *     train separately
 */
public record Geometry(
    int width,
    int stride,
    int receptiveField,
    boolean causal,
    boolean fixedLength,
    List<String> branches) {

  /** The receptive field of attention or of a Fourier transform. */
  public static final int WHOLE_WINDOW = Integer.MAX_VALUE;

  /** The stride of a network that makes one step of any window. */
  public static final int ALL_STEPS = 1 << 30;

  public Geometry {
    branches = List.copyOf(branches);
    if (width < 1 || stride < 1 || width % Math.max(1, branches.size()) != 0) {
      throw new IllegalArgumentException(
          "no network has width " + width + ", stride " + stride + " and branches " + branches);
    }
  }

  /** A network without branches. */
  public Geometry(int width, int stride, int receptiveField, boolean causal, boolean fixedLength) {
    this(width, stride, receptiveField, causal, fixedLength, List.of());
  }

  /** The output steps for an input of this length. */
  public int steps(int length) {
    return (length + stride - 1) / stride;
  }
}

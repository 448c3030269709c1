package glad.tensor.kernel;

import java.util.ArrayList;
import java.util.List;

/**
 * Which rows of a sequence {@code [steps, in]} each tap of a convolution reads.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param spans in the order of summing. The first is unshifted and covers the sequence; each of the
 *     others runs as far as both its input and its output rows exist.
 */
public record Taps(int steps, int in, int out, List<Span> spans) {

  /** {@code count} output rows from {@code to} read input rows from {@code from}. */
  public record Span(int tap, int from, int to, int count) {}

  /** The same connections from the output to the input, which is the way of a gradient. */
  public Taps reversed() {
    List<Span> reversed = new ArrayList<>(spans.size());
    for (Span span : spans) {
      reversed.add(new Span(span.tap, span.to, span.from, span.count));
    }
    return new Taps(steps, out, in, reversed);
  }
}

package glad.api.train;

import glad.api.Component;
import glad.api.Kind;
import glad.tensor.Parameters;

/** An architecture that maps a sequence to one vector per step. Pooling is separate. */
@Component(Kind.BACKBONE)
public interface Backbone {
  /** What messages and reports call it. */
  String name();

  /**
   * The geometry of the network that {@link #build} gives for this length. Throws a {@link
   * glad.api.ConfigException} if there is none.
   */
  Geometry geometry(int length);

  /**
   * Declares the weights in {@code scope}, or reads them from it if it is frozen.
   *
   * @param length the steps of the longest training window; unless its length is fixed, the network
   *     must take any other too, down to 1
   */
  Network build(Parameters scope, int channels, int length);
}

package glad.api.train;

import glad.tensor.Parameters;

/** A gradient-free copy of the network in training; see {@link Step#through}. */
public final class NetworkCopy {
  final Network network;
  private final Parameters source;
  private final Parameters weights;

  NetworkCopy(Trainable original) {
    source = original.parameters();
    weights = source.frozenCopy();
    network = original.builder().apply(weights);
  }

  /** Sets each weight to {@code momentum * itself + (1 - momentum) * the trained one}. */
  public void follow(double momentum) {
    weights.moveTowards(source, momentum);
  }
}

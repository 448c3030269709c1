package glad.contrastive.encode;

import glad.api.train.Domain;
import glad.api.train.Network;
import glad.tensor.Parameters;
import glad.tensor.Tensor;

/**
 * Learned weights on the input channels, which compete for a fixed total. Most channels say nothing
 * about a given label, and a network that keeps listening to them memorises their noise.
 */
final class ChannelGates {
  /** Lets a gate close within tens of steps, where an ordinary weight would need hundreds. */
  private static final double AGILITY = 15;

  private ChannelGates() {}

  /** A network that gates its input for {@code inner}. Every gate starts at 1. */
  static Network before(Network inner, Parameters scope, int channels) {
    Tensor relevance = scope.filled("channelRelevance", 0, channels);
    return (batch, pass) -> {
      Tensor gates = relevance.mul(AGILITY).softmax(0).normalize(0).mul(Math.sqrt(channels));
      return inner.apply(batch.with(batch.values().mul(gates), Domain.SEQUENCE), pass);
    };
  }
}

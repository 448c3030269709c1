package glad.api.train;

import glad.tensor.Parameters;
import java.util.function.Function;

/**
 * A network in training, with the means to copy it.
 *
 * @param parameters a scope that holds all of its weights
 * @param builder builds the same network on a frozen copy of that scope
 */
public record Trainable(
    Network network, Parameters parameters, Function<Parameters, Network> builder) {

  /** Builds the network for the first time, declaring its weights in {@code scope}. */
  public static Trainable build(Parameters scope, Function<Parameters, Network> builder) {
    return new Trainable(builder.apply(scope), scope, builder);
  }
}

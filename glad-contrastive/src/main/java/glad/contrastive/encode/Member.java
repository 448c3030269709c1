package glad.contrastive.encode;

import glad.api.state.Description;
import glad.api.state.State;
import glad.tensor.Parameters;

/**
 * One trained network.
 *
 * @param weights frozen
 * @param lossWeights those of the loss, frozen; none unless the embedding is its forecasts
 * @param history what there is to say of the training
 */
record Member(Parameters weights, Parameters lossWeights, Description history) {
  void save(State.Builder state, int index) {
    state.put(key("weights", index), State.builder().putAll(weights.export()).build());
    if (lossWeights.count() > 0) {
      state.put(key("lossWeights", index), State.builder().putAll(lossWeights.export()).build());
    }
  }

  static Member restore(State state, int index) {
    String loss = key("lossWeights", index);
    return new Member(
        Parameters.frozen(state.child(key("weights", index)).allFloats()),
        Parameters.frozen((state.has(loss) ? state.child(loss) : State.EMPTY).allFloats()),
        Description.EMPTY);
  }

  private static String key(String stem, int index) {
    return index == 0 ? stem : stem + (index + 1);
  }
}

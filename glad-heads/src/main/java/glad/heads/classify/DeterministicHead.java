package glad.heads.classify;

import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.state.State;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.random.RandomGenerator;

/**
 * A classification head that needs no randomness, from the two functions that define it.
 *
 * @param extraBytes what it needs for so many rows, beyond copies of them
 */
public record DeterministicHead(
    Function<Examples, Classifier> train,
    Function<State, Scorer> restoreScorer,
    IntToLongFunction extraBytes)
    implements Head {
  public DeterministicHead(
      Function<Examples, Classifier> train, Function<State, Scorer> restoreScorer) {
    this(train, restoreScorer, rows -> 0);
  }

  @Override
  public long expectedBytes(int rows, int width) {
    return Head.super.expectedBytes(rows, width) + extraBytes.applyAsLong(rows);
  }

  @Override
  public boolean deterministic() {
    return true;
  }

  @Override
  public FittedHead fit(Examples examples, RandomGenerator random) {
    return train.apply(examples);
  }

  @Override
  public FittedHead restore(State state) {
    return Classifier.restore(state, restoreScorer);
  }
}

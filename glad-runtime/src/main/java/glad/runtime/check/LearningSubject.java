package glad.runtime.check;

import glad.api.state.Fitted;
import glad.api.state.State;
import glad.runtime.check.Check.Skipped;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * An encoder, a head or a forecaster with its data, and the promises that all three make.
 *
 * @param <F> the fitted component
 * @param <I> what it takes for one row
 */
interface LearningSubject<F extends Fitted, I> {
  /** A fit with seed 0, and its output for the test inputs. */
  record Baseline<F extends Fitted, I>(LearningSubject<F, I> learner, F fitted, double[][] output) {
    double[][] outputOf(F other) {
      return learner.apply(other, learner.inputs());
    }

    double[][] refit(int seed) {
      return outputOf(learner.fit(false, new SplittableRandom(seed)));
    }
  }

  boolean claimsDeterminism();

  /** Fits on ordinary rows, or on rows that do not vary. */
  F fit(boolean flat, RandomGenerator random);

  /** Restores through a component that is newly built, as in another JVM. */
  F restore(State state);

  List<I> inputs();

  List<I> flatInputs();

  /** One row per input, whose shape it has checked. */
  double[][] apply(F fitted, List<I> inputs);

  /** The first fit, whose failure may deserve an explanation. */
  default Baseline<F, I> baseline() {
    F fitted = fit(false, new SplittableRandom(0));
    fitted.describe();
    return new Baseline<>(this, fitted, Expect.finite(apply(fitted, inputs())));
  }

  /** Adds the shared checks, and returns the fit that further ones can use. */
  static <F extends Fitted, I> Supplier<Baseline<F, I>> addChecks(
      Suite suite, Supplier<? extends LearningSubject<F, I>> learner) {
    Supplier<Baseline<F, I>> fit = suite.prerequisite("fits", () -> learner.get().baseline());
    suite.add("deterministic", fit, LearningSubject::deterministic);
    suite.add("ignores-seed", fit, LearningSubject::ignoresSeed);
    suite.add(
        "batch-independent",
        fit,
        base ->
            Expect.batchIndependent(
                base.learner().inputs(), rows -> base.learner().apply(base.fitted(), rows)));
    suite.add("thread-safe", fit, LearningSubject::threadSafe);
    suite.add("save-and-load", fit, LearningSubject::roundTrips);
    suite.add("finite-on-flat-input", fit, LearningSubject::finiteOnFlat);
    suite.add("fits-flat-input", fit, LearningSubject::fitsFlat);
    return fit;
  }

  private static <F extends Fitted, I> void deterministic(Baseline<F, I> base) {
    F again = base.learner().fit(false, new SplittableRandom(0));
    Expect.same(base.output(), base.outputOf(again), "a second fit with the same seed differs");
    Expect.that(
        Arrays.equals(Expect.saved(base.fitted().state()), Expect.saved(again.state())),
        "a second fit with the same seed has another state");
  }

  private static <F extends Fitted, I> void ignoresSeed(Baseline<F, I> base) {
    if (!base.learner().claimsDeterminism()) {
      throw new Skipped("deterministic() is false");
    }
    Expect.same(base.output(), base.refit(1), "deterministic() is true, but the seed matters");
  }

  private static <F extends Fitted, I> void threadSafe(Baseline<F, I> base) {
    List<I> inputs = base.learner().inputs();
    Expect.threadSafe(
        from -> base.learner().apply(base.fitted(), inputs.subList(from, inputs.size())));
    Expect.threadSafe(base::refit);
  }

  private static <F extends Fitted, I> void roundTrips(Baseline<F, I> base) {
    F restored = base.learner().restore(Expect.reloaded(base.fitted().state()));
    Expect.same(base.output(), base.outputOf(restored), "the restored component differs");
    F twice = base.learner().restore(Expect.reloaded(restored.state()));
    Expect.same(base.output(), base.outputOf(twice), "a restored component saves another state");
  }

  private static <F extends Fitted, I> void finiteOnFlat(Baseline<F, I> base) {
    Expect.finite(base.learner().apply(base.fitted(), base.learner().flatInputs()));
  }

  private static <F extends Fitted, I> void fitsFlat(Baseline<F, I> base) {
    LearningSubject<F, I> learner = base.learner();
    Suite.unlessDeclined(
        () -> {
          F fitted = learner.fit(true, new SplittableRandom(0));
          Expect.finite(learner.apply(fitted, learner.flatInputs()));
          Expect.finite(base.outputOf(fitted));
        });
  }
}

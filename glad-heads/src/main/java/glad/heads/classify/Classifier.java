package glad.heads.classify;

import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import glad.api.series.Outcomes;
import glad.api.state.Description;
import glad.api.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fitted classifier. A class without training rows ranks last, and counts as half a row. */
public final class Classifier implements FittedHead {
  private final int classCount;
  private final int[] classes;
  private final int rows;
  private final @Nullable Scorer scorer;
  private final ProbabilityLink link;
  private final List<String> warnings;

  private Classifier(
      int classCount,
      int[] classes,
      int rows,
      @Nullable Scorer scorer,
      ProbabilityLink link,
      List<String> warnings) {
    this.classCount = classCount;
    this.classes = classes;
    this.rows = rows;
    this.scorer = scorer;
    this.link = link;
    this.warnings = List.copyOf(warnings);
  }

  /** A model with its own way to probabilities. */
  public record Model(Scorer scorer, ProbabilityLink link, List<String> warnings) {}

  /** Trains on all rows, unless they hold one class and there is nothing to tell apart. */
  public static Classifier fit(Outcomes outcomes, Function<LabelledRows, Model> train) {
    LabelledRows all = LabelledRows.all(outcomes);
    if (all.size() == 0) {
      throw new IllegalArgumentException("a head needs at least one training row");
    }
    if (all.classCount() == 1) {
      return new Classifier(
          outcomes.classCount(),
          all.classes(),
          all.size(),
          null,
          new ProbabilityLink.LogOdds(new double[1]),
          List.of("All training rows are of one class, so the head always predicts it."));
    }
    Model model = train.apply(all);
    return new Classifier(
        outcomes.classCount(), all.classes(), all.size(), model.scorer, model.link, model.warnings);
  }

  /** Trains a margin classifier on all rows; see {@link Calibration} for its probabilities. */
  public static Classifier calibrated(Outcomes outcomes, Supplier<MarginLearner> learners) {
    return fit(
        outcomes,
        all -> {
          MarginLearner learner = learners.get();
          OptionalDouble slope = Calibration.slope(outcomes, learner);
          MarginLearner.Trained trained = learner.train(all);
          return new Model(
              trained.scorer(),
              Calibration.link(slope.orElse(Calibration.LEAST_SLOPE), all, trained.scoresOfRow()),
              slope.isPresent()
                  ? List.of()
                  : List.of(
                      "There are too few training rows to calibrate on, so probabilities stay near"
                          + " the base rate."));
        });
  }

  public static Classifier restore(State state, Function<State, Scorer> restoreScorer) {
    return new Classifier(
        state.integer("classCount"),
        state.ints("classes"),
        state.integer("rows"),
        state.has("model") ? restoreScorer.apply(state.child("model")) : null,
        ProbabilityLink.restore(state.child("link")),
        List.of());
  }

  public Classifier withWarning(String warning) {
    List<String> more = new ArrayList<>(warnings);
    more.add(warning);
    return new Classifier(classCount, classes, rows, scorer, link, more);
  }

  @Override
  public Prediction predict(float[] embedding) {
    double[] seenScores = scorer == null ? new double[1] : scorer.scores(embedding);
    double[] seenProbabilities = link.probabilities(seenScores);
    double[] scores = new double[classCount];
    double[] probabilities = new double[classCount];
    double seenShare = 1;
    if (classes.length < classCount) {
      double halves = 2.0 * rows + classCount - classes.length;
      double lowest = Arrays.stream(seenScores).min().orElseThrow();
      Arrays.fill(scores, lowest - StrictMath.log(2.0 * rows));
      Arrays.fill(probabilities, 1 / halves);
      seenShare = 2.0 * rows / halves;
    }
    for (int k = 0; k < classes.length; k++) {
      scores[classes[k]] = seenScores[k];
      probabilities[classes[k]] = seenShare * seenProbabilities[k];
    }
    return new Prediction(scores, probabilities);
  }

  @Override
  public State state() {
    State.Builder state =
        State.builder()
            .put("classCount", classCount)
            .put("classes", classes)
            .put("rows", rows)
            .put("link", link.state());
    return (scorer == null ? state : state.put("model", scorer.state())).build();
  }

  @Override
  public Description describe() {
    return new Description(
        Map.of("training rows", Integer.toString(rows)), List.of(), List.of(), warnings);
  }
}

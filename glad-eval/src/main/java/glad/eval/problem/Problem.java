package glad.eval.problem;

import glad.api.InputException;
import glad.api.series.Window;
import glad.eval.data.DataSize;
import glad.eval.fit.Intake;
import glad.eval.fit.Learner;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Sample;
import glad.eval.fit.TuningGoal;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A kind of study: what is predicted, and how it is judged. It is chosen once, from the target. */
public interface Problem extends TuningGoal {
  Traits traits();

  Defaults defaults(DataSize size);

  Learners learners();

  /** The loss of predictions that were made from these altered windows. */
  default double stressLoss(Sample sample, List<Window> shown) {
    return loss(sample);
  }

  /** How it takes predictions that were made elsewhere; empty if it cannot. */
  default Optional<Intake> intake() {
    return Optional.of(Intake.NUMBER);
  }

  /** A row's outcome as tables hold it: the name of a class, or a number. */
  default Object actual(Panel panel, int row) {
    return panel.outcome(row);
  }

  /** Every metric. */
  List<Score> scores(Sample sample);

  /** The metrics that can be averaged across symbols; the first is the loss. */
  List<Score> unitFreeScores(Sample sample);

  /** The score that {@link #implausible} judges, over rows of any symbols. */
  Score skill(Sample sample);

  /**
   * The limit that real markets set, if this score is past it by more than luck explains.
   *
   * @param luck the root of the horizon over the number of test dates
   */
  default OptionalDouble implausible(String metric, double value, double luck) {
    return OptionalDouble.empty();
  }

  /** What a user who supplies these extra channels must be told. */
  default List<String> warnings(List<String> channels) {
    return List.of();
  }

  /** Whether {@link #scores} may take the rows of several symbols at once. */
  default boolean poolsSymbols() {
    return true;
  }

  /** Whether they mean anything for one symbol alone. */
  default boolean scoresEachSymbol() {
    return true;
  }

  /** The chance of a false finding that each family of its tests is allowed. */
  default double level() {
    return 0.05;
  }

  /** The arms that are the baseline unless the study names one; the first that it has counts. */
  default List<String> baselines() {
    return List.of("context");
  }

  /** Its own ways to slice a fold's test rows, for the stability table. */
  default List<Slicing> slicings(Fold fold) {
    return List.of();
  }

  /** Folds in which there is nothing to predict, to show what chance scores. */
  default List<Fold> chanceFolds(List<Fold> real, long seed, Supplier<List<Fold>> ofShuffledBars) {
    return ofShuffledBars.get();
  }

  /** What a featured cell keeps of its fit, for {@link #write}. */
  default double[] fitted(Fold fold, Pipeline pipeline) {
    return new double[0];
  }

  /** The settings of its own that cells depend on. */
  default String key() {
    return "";
  }

  /** Which of a panel's folds the report explains. The last one knows most. */
  default Fold featured(List<Fold> folds) {
    return folds.get(folds.size() - 1);
  }

  /** Writes {@code predictions.csv} and its own tables, and adds what the report draws. */
  void write(FinishedRun run, Tables tables, Views views);

  /** One way to part rows; {@code sliceOf} takes a row of the panel to an index of slices. */
  record Slicing(String by, List<String> slices, IntUnaryOperator sliceOf) {}

  /** How to read back what {@link #write} wrote of these panels; the first has a line per row. */
  default List<RowSource> sources(List<Panel> panels) {
    return List.of(RowSource.NUMBERS);
  }

  /**
   * What never changes about a kind.
   *
   * @param noun completes "a study of"
   * @param loss the loss in words
   * @param metrics the headline first
   * @param unusedKeys the study's keys that mean nothing here
   */
  record Traits(
      StudyKind kind, String noun, String loss, List<Metric> metrics, List<String> unusedKeys) {}

  /**
   * What a study gets for the keys that it leaves out.
   *
   * @param arms with {@code heads}, as JSON
   * @param validation the share of the training rows that tuning scores on
   * @param note why these are not the usual defaults, or empty text
   */
  record Defaults(
      String arms,
      String heads,
      int trials,
      int window,
      double validation,
      int folds,
      List<Long> seeds,
      String note) {
    /** With five folds and three seeds. */
    public Defaults(String arms, String heads, int trials, int window, double validation) {
      this(arms, heads, trials, window, validation, 5, List.of(1L, 2L, 3L), "");
    }

    /** For a large panel, these arms and heads under three folds and one seed. */
    public Defaults lighterIfLarge(DataSize size, String fewerArms, String fewerHeads) {
      return size.isLarge()
          ? new Defaults(
              fewerArms,
              fewerHeads,
              trials,
              window,
              validation,
              3,
              List.of(1L),
              "With %d bars this is a large panel, so the default study has fewer arms, heads, folds and seeds."
                  .formatted(size.bars()))
          : this;
    }
  }

  /**
   * The ways to fit an arm.
   *
   * @param noSkill fits the arm named {@code noSkillName}
   * @param plain fits an arm of one part
   * @param fusions the modes of a fused arm, the default first
   */
  record Learners(String noSkillName, Learner noSkill, Learner plain, List<Learner> fusions) {
    public Learner named(String name) {
      return Stream.concat(Stream.of(noSkill, plain), fusions.stream())
          .filter(learner -> learner.name().equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(() -> new InputException("this kind of study has no mode \"" + name + "\""));
    }
  }
}

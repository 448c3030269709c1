package glad.runtime.check;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.series.Outcomes;
import glad.api.series.TimeScale;
import glad.api.state.State;
import glad.runtime.check.Check.Skipped;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A head with dated rows of two classes, undated rows of three, or (with 0) rows of numbers. */
record HeadContract(Subject subject, Head head, int classes)
    implements LearningSubject<FittedHead, float[]> {
  private static final int ROWS = 120;
  private static final int WIDTH = 5;
  private static final int OUTPUTS = 2;

  static void addTo(Suite suite) {
    Supplier<Head> built = suite.builds(Head.class);
    suite.add(
        "supports-some-task",
        built,
        head ->
            Expect.that(
                Arrays.stream(Head.Task.values()).anyMatch(head::supports),
                "supports() is false for every task"));
    addTo(suite.on("two-classes"), built, 2);
    addTo(suite.on("three-classes"), built, 3);
    addTo(suite.on("regression"), built, 0);
  }

  private static void addTo(Suite suite, Supplier<Head> built, int classes) {
    Supplier<HeadContract> contract = () -> of(suite.subject(), built.get(), classes);
    LearningSubject.addChecks(suite, contract);
    suite.add("inputs-untouched", contract, HeadContract::leavesInputs);
    if (classes > 0) {
      suite.add("missing-classes", contract, HeadContract::survivesMissingClasses);
    }
  }

  private static HeadContract of(Subject subject, Head head, int classes) {
    if (!head.supports(classes > 0 ? Head.Task.CLASSIFICATION : Head.Task.REGRESSION)) {
      throw new Skipped("it does not support this task");
    }
    return new HeadContract(subject, head, classes);
  }

  private void leavesInputs() {
    float[][] rows = features(1);
    FittedHead fitted = head.fit(examples(rows, classes), new SplittableRandom(0));
    Expect.that(Arrays.deepEquals(rows, features(1)), "fit() changed its embeddings");
    Arrays.stream(rows).forEach(fitted::predict);
    Expect.that(Arrays.deepEquals(rows, features(1)), "predict() changed its embedding");
  }

  private void survivesMissingClasses() {
    for (int present = 1; present < classes; present++) {
      FittedHead fitted = head.fit(examples(features(1), present), new SplittableRandom(0));
      Expect.finite(apply(fitted, inputs()));
    }
  }

  private static float[][] features(long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    return IntStream.range(0, ROWS)
        .mapToObj(row -> Synthetic.noise(WIDTH, random))
        .toArray(float[][]::new);
  }

  /** Outcomes that follow the first feature, with noise; the last {@code present} classes occur. */
  private Examples examples(float[][] rows, int present) {
    double[][] values =
        Arrays.stream(features(1))
            .map(row -> new double[] {row[0] + 0.5 * StrictMath.sin(99.0 * row[1]), row[2]})
            .toArray(double[][]::new);
    int[] labels =
        Arrays.stream(values)
            .mapToInt(row -> classes - 1 - (int) ((row[0] + 1.5) / 3 * present))
            .toArray();
    Outcomes outcomes =
        classes > 0 ? Outcomes.ofClasses(labels, classes) : Outcomes.ofValues(values);
    return new Examples(
        Embeddings.wrap(rows, WIDTH), classes == 3 ? outcomes : outcomes.dated(days(0), days(2)));
  }

  private static long[] days(int first) {
    return LongStream.range(first, first + (long) ROWS).map(day -> day * TimeScale.DAY).toArray();
  }

  @Override
  public boolean claimsDeterminism() {
    return head.deterministic();
  }

  @Override
  public FittedHead fit(boolean flat, RandomGenerator random) {
    return head.fit(examples(flat ? new float[ROWS][WIDTH] : features(1), classes), random);
  }

  @Override
  public FittedHead restore(State state) {
    return subject.build(Head.class, false).restore(state);
  }

  @Override
  public List<float[]> inputs() {
    return Arrays.asList(features(2)).subList(0, 9);
  }

  @Override
  public List<float[]> flatInputs() {
    return List.of(new float[WIDTH]);
  }

  @Override
  public double[][] apply(FittedHead fitted, List<float[]> rows) {
    return rows.stream().map(row -> numbers(fitted.predict(row.clone()))).toArray(double[][]::new);
  }

  private double[] numbers(Prediction prediction) {
    double[] probabilities = prediction.probabilities();
    int scores = classes > 0 ? classes : OUTPUTS;
    Expect.that(
        prediction.scores().length == scores && probabilities.length == classes,
        "expected " + scores + " scores and " + classes + " probabilities");
    Expect.that(
        classes == 0
            || (Math.abs(Arrays.stream(probabilities).sum() - 1) < 1e-6
                && Arrays.stream(probabilities).allMatch(p -> p >= 0)),
        Arrays.toString(probabilities) + " are not probabilities that sum to 1");
    return DoubleStream.concat(Arrays.stream(prediction.scores()), Arrays.stream(probabilities))
        .toArray();
  }
}

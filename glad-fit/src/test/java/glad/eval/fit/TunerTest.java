package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Embeddings;
import glad.api.series.Moments;
import glad.eval.cell.Cell;
import glad.eval.cell.Tasks;
import glad.eval.kind.numbers.NumberScoring;
import glad.eval.kind.numbers.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TunerTest {
  private static final Numbers NUMBERS = new Numbers();
  private static final Learner PLAIN = new Concat(NUMBERS);
  private static final JsonNode NOTHING = Toys.encoder(0, false);
  private static final JsonNode VOLUME = Toys.encoder(1, true);

  private final Toys toys = new Toys();
  private final Memo seedless = new Memo();

  private List<Tuned> tune(long seed, List<List<TrialConfig>> cells) {
    return new Tuner(new FoldFits(toys.catalog, toys.fold, seed, seedless), new NumberScoring(0.9))
        .tune(cells);
  }

  @Test
  void trialsAreScoredOnEveryHeldOutRowAndOneThatFailsIsLogged() {
    Tuned tuned =
        tune(
                1,
                List.of(
                    DoubleStream.of(9, -1, 3)
                        .mapToObj(c -> Toys.trial(PLAIN, c, NOTHING))
                        .toList()))
            .get(0);

    double expected =
        IntStream.concat(
                Arrays.stream(toys.fold.fitRows()), Arrays.stream(toys.fold.validationRows()))
            .mapToDouble(row -> Math.pow(toys.fold.panel().outcome(row) - 9, 2))
            .average()
            .orElseThrow();
    assertThat(tuned.trials())
        .extracting(Tuned.Trial::status)
        .containsExactly("ok", "failed: head \"constant\": negative", "ok");
    assertThat(tuned.trials().get(0).loss()).isCloseTo(expected, within(1e-9));
    assertThat(tuned.winner().config().parameters()).isEqualTo("{\"c\":3.0}");
  }

  @Test
  void anEncoderIsFittedOnceForAllCellsAndAgainOnlyIfTheSeedMatters() {
    List<List<TrialConfig>> cells =
        Stream.of(NOTHING, NOTHING, VOLUME)
            .map(encoder -> List.of(Toys.trial(PLAIN, 1, encoder), Toys.trial(PLAIN, 2, encoder)))
            .toList();
    tune(1, cells);
    assertThat(toys.encoderFits).hasValue(2);
    tune(2, cells);
    assertThat(toys.encoderFits).hasValue(3);
  }

  @Test
  void validationTakesAFullStepForATrueFeatureAndAQuarterForNone() {
    Learner residual = new Residual(NUMBERS, NUMBERS, 1);
    List<Tuned> tuned =
        tune(
            1,
            Stream.of(VOLUME, Toys.encoder(0, true))
                .map(added -> List.of(Toys.trial(residual, 3, NOTHING, added)))
                .toList());

    assertThat(tuned)
        .extracting(
            each -> each.winner().pipeline().describe().facts().get("step of the correction"))
        .containsExactly("1.00", "0.25");
  }

  @Test
  void tasksKeepTogetherTheCellsThatShareARandomFit() {
    List<Cell> cells = new ArrayList<>();
    Map.of("a", List.of(NOTHING), "b", List.of(VOLUME), "a+b", List.of(NOTHING, VOLUME))
        .forEach(
            (name, parts) -> {
              Contender contender =
                  Contender.of(
                      new Arm(name, PLAIN, parts),
                      "head",
                      List.of(Toys.trial(PLAIN, 1, parts.toArray(JsonNode[]::new))),
                      toys.catalog);
              LongStream.of(1, 2)
                  .forEach(
                      seed ->
                          cells.add(
                              new Cell(
                                  contender, seed, toys.fold, 0, false, false, true, name + seed)));
            });

    assertThat(
            new Tasks(toys.catalog, true)
                .group(cells).stream().map(task -> task.stream().map(Cell::key).sorted().toList()))
        .containsExactlyInAnyOrder(
            List.of("a1", "a2"), List.of("a+b1", "b1"), List.of("a+b2", "b2"));
    assertThat(new Tasks(toys.catalog, false).group(cells)).hasSize(1);
  }

  /** With one own and one added feature, both regressions are a few sums. */
  @Test
  void aCorrectionIsRidgeOnWhatTheOwnFeaturesLeave() {
    int[] rows = toys.fold.training();
    SplittableRandom random = new SplittableRandom(2);
    double[] errors =
        Arrays.stream(rows).mapToDouble(row -> toys.fold.panel().outcome(row) - 3).toArray();
    double[] own = standard(random.doubles(rows.length).toArray());
    double[] added =
        standard(
            IntStream.range(0, rows.length)
                .mapToDouble(i -> errors[i] + own[i] + random.nextGaussian())
                .toArray());
    Sample model =
        Sample.of(
            toys.fold,
            Predictions.ofNumbers(DoubleStream.generate(() -> 3).limit(rows.length).toArray()),
            rows);

    double[] change =
        Correction.fit(column(own), column(added), model, NUMBERS)
            .change(column(own), column(added));

    double explained = dot(own, added) / (rows.length + 1);
    double[] left =
        IntStream.range(0, rows.length).mapToDouble(i -> added[i] - explained * own[i]).toArray();
    double slope = dot(left, errors) / (dot(left, left) + 25);
    assertThat(slope).isGreaterThan(0.2);
    assertThat(change)
        .containsExactly(Arrays.stream(left).map(x -> slope * x).toArray(), within(1e-4));
  }

  private static double[] standard(double[] values) {
    Moments moments = Moments.of(values);
    return Arrays.stream(values).map(x -> (x - moments.mean()) / moments.deviation()).toArray();
  }

  private static double dot(double[] x, double[] y) {
    return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
  }

  private static Embeddings column(double[] values) {
    return Embeddings.wrap(
        Arrays.stream(values).mapToObj(x -> new float[] {(float) x}).toArray(float[][]::new), 1);
  }
}

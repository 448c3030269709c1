package glad.heads.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.bwaldvogel.liblinear.Parameter;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.heads.Samples;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.LabelledRows;
import glad.heads.classify.MarginLearner;
import glad.heads.classify.TribuoDomain;
import glad.heads.features.DesignMatrix;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tribuo.ImmutableOutputInfo;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.provenance.SimpleDataSourceProvenance;

class LibLinearTest {
  private static final double C = 0.1;
  private static final ClassWeights EQUAL = new ClassWeights(List.of(), false);

  @ParameterizedTest
  @CsvSource({"LOGISTIC,2", "LOGISTIC,4", "SQUARED_HINGE,2", "SQUARED_HINGE,4"})
  void predictsWhatTribuosModelPredicts(MarginLoss loss, int classes) {
    Examples examples = Samples.balanced(201, 12, classes, 1, 1);
    LabelledRows rows = LabelledRows.all(examples.outcomes());
    double[][] start = new WarmStart(examples, loss, C, rows.shares()).solve(rows, EQUAL.of(rows));
    Model<Label> tribuo = new LibLinear(examples, loss, C, EQUAL).trainFrom(start, rows);
    FittedHead head =
        Samples.fit(
            loss == MarginLoss.LOGISTIC
                ? new Logistic().create(new Logistic.Config(C, List.of(), false))
                : new LinearSvm().create(new LinearSvm.Config(C, List.of(), false)),
            examples);
    for (int row = 0; row < examples.size(); row++) {
      var prediction = head.predict(examples.embeddings().sharedRow(row));
      double[] ours =
          loss == MarginLoss.LOGISTIC ? prediction.probabilities() : prediction.scores();
      double times = loss == MarginLoss.SQUARED_HINGE && classes == 2 ? 2 : 1;
      for (int k = 0; k < classes; k++) {
        assertThat(times * ours[rows.classes()[k]])
            .isCloseTo(score(tribuo, examples, row, k), within(1e-12));
      }
    }
  }

  /** The cases are tall and wide; the widest is solved without a factored preconditioner. */
  @ParameterizedTest
  @CsvSource({"2,301,12", "3,301,12", "2,30,80", "3,30,1300"})
  void reachesTheOptimumOfAStockTrainer(int classes, int size, int width) {
    Examples examples = Samples.balanced(size, width, classes, 1, 1).asTrial();
    LabelledRows rows = LabelledRows.all(examples.outcomes());
    ClassWeights weights = new ClassWeights(List.of(3.0, 0.5, 1.0).subList(0, classes), false);
    Model<Label> stock = stock(examples, MarginLoss.SQUARED_HINGE, weights.of(rows));
    MarginLearner.Trained ours =
        new LibLinear(examples, MarginLoss.SQUARED_HINGE, C, weights).train(rows);
    for (int row = 0; row < size; row++) {
      assertThat(ours.scoresOfRow().apply(row)[0] * (classes == 2 ? 2 : 1))
          .isCloseTo(score(stock, examples, row, 0), within(0.01));
    }
  }

  /** The optimum is worked out here, in double precision, with no solver's help. */
  @ParameterizedTest
  @CsvSource({"2,1003,35,true", "2,1003,35,false", "3,301,12,true", "2,30,80,true"})
  void theLogisticGradientVanishes(int classes, int size, int width, boolean trial) {
    Examples all = Samples.balanced(size, width, classes, 1, 1);
    Examples examples = trial ? all.asTrial() : all;
    List<Double> given = List.of(3.0, 0.5, 1.0).subList(0, classes);
    FittedHead head =
        Samples.fit(new Logistic().create(new Logistic.Config(C, given, false)), examples);
    double[][] weights = LinearModel.restore(head.state().child("model")).weights();
    int[] singledOut = head.state().ints("classes");
    for (int k = 0; k < weights.length; k++) {
      double atZero = gradientNorm(examples, given, singledOut[k], new double[width + 1]);
      assertThat(gradientNorm(examples, given, singledOut[k], weights[k]))
          .isLessThan(0.003 * atZero);
    }
  }

  private static double gradientNorm(Examples examples, List<Double> given, int label, double[] w) {
    double[] gradient = Arrays.copyOf(Arrays.copyOf(w, w.length - 1), w.length);
    for (int row = 0; row < examples.size(); row++) {
      float[] x = DesignMatrix.of(examples).rows().row(row);
      int actual = examples.outcomes().label(row);
      double weight = actual == label || given.size() == 2 ? given.get(actual) : 1;
      double score = IntStream.range(0, x.length).mapToDouble(j -> w[j] * x[j]).sum();
      double error = 1 / (1 + Math.exp(-score)) - (actual == label ? 1 : 0);
      Arrays.setAll(gradient, j -> gradient[j] + C * weight * error * x[j]);
    }
    return Math.sqrt(Arrays.stream(gradient).map(g -> g * g).sum());
  }

  @Test
  void aTrialPredictsWhatTheConfirmedModelDoes() {
    Examples examples = Samples.dated(3000, 40, 0.3, 1, 0.4, 0.6);
    Head head = new Logistic().create(new Logistic.Config(C, List.of(), false));
    assertThat(Samples.probabilities(Samples.fit(head, examples.asTrial()), examples, 1))
        .containsExactly(
            Samples.probabilities(Samples.fit(head, examples), examples, 1), within(1e-9));
  }

  /** From zero LibLinear iterates, so this fails if it ever reads a shared row out of order. */
  @ParameterizedTest
  @CsvSource({"LOGISTIC", "SQUARED_HINGE"})
  void libLinearTrainsOnSharedRowsWithoutAWarmStart(MarginLoss loss) {
    Examples examples = Samples.balanced(300, 12, 2, 1, 1);
    LabelledRows rows = LabelledRows.all(examples.outcomes());
    Model<Label> cold = new LibLinear(examples, loss, C, EQUAL).trainFrom(new double[1][13], rows);
    Model<Label> stock = stock(examples, loss, EQUAL.of(rows));
    for (int row = 0; row < examples.size(); row++) {
      assertThat(score(cold, examples, row, 0))
          .isCloseTo(score(stock, examples, row, 0), within(0.03));
    }
  }

  @Test
  void aTinyCPredictsTheBaseRate() {
    for (double[] shares : new double[][] {{0.8, 0.2}, {0.1, 0.3, 0.6}}) {
      Examples examples = Samples.dated(500, 8, 2, 1, shares);
      FittedHead head =
          Samples.fit(new Logistic().create(new Logistic.Config(1e-8, List.of(), false)), examples);
      double rate = examples.outcomes().classSizes()[1] / 500.0;
      for (double probability : Samples.probabilities(head, examples, 1)) {
        assertThat(probability).isCloseTo(rate, within(1e-4));
      }
    }
  }

  private static double score(Model<Label> model, Examples examples, int row, int number) {
    return model
        .predict(Samples.example(DesignMatrix.of(examples).rows().row(row), 0))
        .getOutputScores()
        .get(TribuoDomain.label(number).getLabel())
        .getScore();
  }

  private static Model<Label> stock(Examples examples, MarginLoss loss, double[] weights) {
    LabelFactory factory = new LabelFactory();
    MutableDataset<Label> data =
        new MutableDataset<>(new SimpleDataSourceProvenance("test", factory), factory);
    int[] labels = LabelledRows.all(examples.outcomes()).labels();
    for (int row = 0; row < labels.length; row++) {
      data.add(Samples.example(DesignMatrix.of(examples).rows().row(row), labels[row]));
    }
    LibLinearClassificationTrainer trainer =
        new LibLinearClassificationTrainer(new LinearClassificationType(loss.solver), C, 1e-8) {
          @Override
          protected Parameter setupParameters(ImmutableOutputInfo<Label> info) {
            Parameter parameters = super.setupParameters(info);
            parameters.setRegularizeBias(false);
            return parameters;
          }
        };
    Map<Label, Float> byLabel = new HashMap<>();
    for (int k = 0; k < weights.length; k++) {
      byLabel.put(TribuoDomain.label(k), (float) weights[k]);
    }
    trainer.setLabelWeights(byLabel);
    return trainer.train(data);
  }
}

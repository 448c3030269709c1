package glad.heads.linear;

import com.oracle.labs.mlrg.olcut.util.Pair;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import glad.api.head.Examples;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.LabelledRows;
import glad.heads.classify.MarginLearner;
import glad.heads.classify.TribuoDomain;
import glad.heads.features.DesignMatrix;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.tribuo.Dataset;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.ImmutableOutputInfo;
import org.tribuo.classification.Label;
import org.tribuo.classification.liblinear.LibLinearClassificationTrainer;
import org.tribuo.classification.liblinear.LinearClassificationType;
import org.tribuo.common.liblinear.LibLinearModel;

/**
 * Trains an L2-penalised linear classifier. {@link WarmStart} solves the problem; LibLinear,
 * through Tribuo, then checks a final model's optimum in double precision, and improves it if need
 * be.
 */
final class LibLinear implements MarginLearner {
  /** LibLinear's own default for its primal solvers: the share of the gradient that may remain. */
  static final double TOLERANCE = 0.01;

  private static final int MAX_ITERATIONS = 100;

  private final Examples examples;
  private final DesignMatrix design;
  private final MarginLoss loss;
  private final double c;
  private final ClassWeights classWeights;
  private final WarmStart warmStart;

  LibLinear(Examples examples, MarginLoss loss, double c, ClassWeights classWeights) {
    this.examples = examples;
    this.design = DesignMatrix.of(examples);
    this.loss = loss;
    this.c = c;
    this.classWeights = classWeights.checked(examples.outcomes());
    this.warmStart =
        new WarmStart(examples, loss, c, LabelledRows.all(examples.outcomes()).shares());
  }

  @Override
  public Trained train(LabelledRows rows) {
    double[][] start = warmStart.solve(rows, classWeights.of(rows));
    if (examples.isTrial()) {
      return LinearModel.trained(design, start);
    }
    double[] interleaved = trainFrom(start, rows).getInnerModels().get(0).getFeatureWeights();
    double[][] weights = new double[start.length][design.width() + 1];
    for (int i = 0; i < interleaved.length; i++) {
      weights[i % weights.length][i / weights.length] = interleaved[i];
    }
    return LinearModel.trained(design, weights);
  }

  @Override
  public IntFunction<double[]> rehearse(LabelledRows rows) {
    return LinearModel.trained(design, warmStart.solve(rows, classWeights.of(rows))).scoresOfRow();
  }

  /** Tribuo's model, trained from these weights, {@code [problems][width + 1]}. */
  LibLinearModel<Label> trainFrom(double[][] start, LabelledRows rows) {
    TribuoDomain domain =
        examples.derived(TribuoDomain.class, all -> new TribuoDomain(design.width()));
    return new Trainer(rows, start).train(domain.dataset(rows));
  }

  /** Tribuo's trainer on shared rows, with a first solution and an unpenalised intercept. */
  private final class Trainer extends LibLinearClassificationTrainer {
    private final LabelledRows rows;
    private final double[][] start;

    Trainer(LabelledRows rows, double[][] start) {
      super(new LinearClassificationType(loss.solver), c, MAX_ITERATIONS, TOLERANCE);
      this.rows = rows;
      this.start = start;
    }

    @Override
    protected Parameter setupParameters(ImmutableOutputInfo<Label> labels) {
      // Tribuo would clone its own by Java serialization, which a serial filter may forbid.
      Parameter parameters =
          new Parameter(libLinearParams.getSolverType(), c, MAX_ITERATIONS, TOLERANCE);
      parameters.setRegularizeBias(false);
      parameters.setWeights(classWeights.of(rows), TribuoDomain.ids(rows, labels));
      double[] interleaved = new double[start.length * start[0].length];
      Arrays.setAll(interleaved, i -> start[i % start.length][i / start.length]);
      parameters.setInitSol(interleaved);
      return parameters;
    }

    @Override
    protected Pair<FeatureNode[][], double[][]> extractData(
        Dataset<Label> data, ImmutableOutputInfo<Label> labels, ImmutableFeatureMap features) {
      // This hook can only return an object per value, so trainModels supplies the features.
      return new Pair<>(
          new FeatureNode[0][], TribuoDomain.outputs(rows, TribuoDomain.ids(rows, labels)));
    }

    @Override
    protected List<Model> trainModels(
        Parameter parameters, int numFeatures, FeatureNode[][] unused, double[][] outputs) {
      Problem problem = new Problem();
      problem.l = rows.size();
      problem.n = numFeatures;
      problem.bias = 1;
      problem.y = outputs[0];
      problem.x = new DenseFeatures().of(design, rows.rows());
      return List.of(Linear.train(problem, parameters));
    }
  }
}

package glad.heads.kernel;

import com.oracle.labs.mlrg.olcut.util.Pair;
import glad.api.head.Examples;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.LabelledRows;
import glad.heads.classify.MarginLearner;
import glad.heads.classify.TribuoDomain;
import glad.heads.features.TrialMemo;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import org.tribuo.Dataset;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.ImmutableOutputInfo;
import org.tribuo.classification.Label;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.classification.libsvm.SVMClassificationType.SVMMode;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.SVMParameters;

/** Trains a C-SVM with LibSVM, through Tribuo, on a kernel matrix that trials share. */
final class LibSvm implements MarginLearner {
  static {
    svm.svm_set_print_string_function(progress -> {});
  }

  private final KernelMatrix kernel;
  private final double c;
  private final ClassWeights classWeights;

  LibSvm(Examples examples, RbfSvm.Config config) {
    c = config.c();
    classWeights =
        new ClassWeights(config.classWeights(), config.balanced()).checked(examples.outcomes());
    kernel =
        TrialMemo.get(
            examples,
            KernelMatrix.class,
            List.of(config.standardise(), config.gamma()),
            () -> KernelMatrix.of(examples.embeddings(), config.standardise(), config.gamma()));
  }

  @Override
  public Trained train(LabelledRows rows) {
    SVMParameters<Label> parameters =
        new SVMParameters<>(new SVMClassificationType(SVMMode.C_SVC), KernelType.RBF);
    parameters.setCost(c);
    parameters.setGamma(kernel.gamma());
    // The one feature that Tribuo sees is a row's number in the kernel matrix.
    Dataset<Label> dataset = new TribuoDomain(1).dataset(rows);
    svm_model model = new Trainer(parameters, rows).train(dataset).getInnerModels().get(0);
    int[] support = Arrays.stream(model.SV).mapToInt(nodes -> (int) nodes[0].value - 1).toArray();
    PairwiseMargins margins =
        new PairwiseMargins(
            model.nSV,
            Arrays.stream(model.sv_coef).flatMapToDouble(Arrays::stream).toArray(),
            model.rho);
    return new Trained(
        SupportVectors.of(kernel.design(), support, kernel.gamma(), margins),
        row -> margins.scores(kernel.between(row, support)));
  }

  private final class Trainer extends LibSVMClassificationTrainer {
    private final LabelledRows rows;

    Trainer(SVMParameters<Label> parameters, LabelledRows rows) {
      super(parameters);
      this.rows = rows;
    }

    @Override
    protected svm_parameter setupParameters(ImmutableOutputInfo<Label> labels) {
      svm_parameter precomputed = super.setupParameters(labels);
      precomputed.kernel_type = svm_parameter.PRECOMPUTED;
      precomputed.nr_weight = rows.classCount();
      precomputed.weight = classWeights.of(rows);
      precomputed.weight_label = TribuoDomain.ids(rows, labels);
      return precomputed;
    }

    @Override
    protected Pair<svm_node[][], double[][]> extractData(
        Dataset<Label> data, ImmutableOutputInfo<Label> labels, ImmutableFeatureMap features) {
      return new Pair<>(
          Arrays.stream(rows.rows())
              .mapToObj(row -> kernel.nodes()[row])
              .toArray(svm_node[][]::new),
          TribuoDomain.outputs(rows, TribuoDomain.ids(rows, labels)));
    }

    @Override
    protected List<svm_model> trainModels(
        svm_parameter settings,
        int numFeatures,
        svm_node[][] features,
        double[][] outputs,
        SplittableRandom random) {
      List<svm_model> models = super.trainModels(settings, numFeatures, features, outputs, random);
      // Tribuo copies the model: keep each support vector's number, not its row of the kernel.
      svm_node[][] support = models.get(0).SV;
      Arrays.setAll(support, i -> Arrays.copyOf(support[i], 1));
      return models;
    }
  }
}

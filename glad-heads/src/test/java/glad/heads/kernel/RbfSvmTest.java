package glad.heads.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import glad.api.series.Outcomes;
import glad.heads.Samples;
import glad.heads.classify.TribuoDomain;
import glad.heads.features.DesignMatrix;
import java.util.List;
import java.util.stream.IntStream;
import libsvm.svm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tribuo.Example;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.classification.libsvm.SVMClassificationType.SVMMode;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.LibSVMModel;
import org.tribuo.common.libsvm.LibSVMTrainer;
import org.tribuo.common.libsvm.SVMParameters;
import org.tribuo.provenance.SimpleDataSourceProvenance;

class RbfSvmTest {
  private static FittedHead fit(Examples examples, int maxRows) {
    RbfSvm.Config config = new RbfSvm.Config(2, 0, true, maxRows, List.of(), false);
    return Samples.fit(new RbfSvm().create(config), examples);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void predictsWhatAStockTribuoModelPredicts(int classes) {
    Examples examples = Samples.balanced(160, 8, classes, 1.5, 1);
    FittedHead head = fit(examples, 1000);
    DesignMatrix design = DesignMatrix.of(examples);
    LabelFactory factory = new LabelFactory();
    MutableDataset<Label> data =
        new MutableDataset<>(new SimpleDataSourceProvenance("test", factory), factory);
    for (int row = 0; row < examples.size(); row++) {
      data.add(Samples.example(design.rows().row(row), examples.outcomes().label(row)));
    }
    SVMParameters<Label> parameters =
        new SVMParameters<>(new SVMClassificationType(SVMMode.C_SVC), KernelType.RBF);
    parameters.setCost(2);
    parameters.setGamma(1.0 / 8);
    LibSVMModel<Label> stock = new LibSVMClassificationTrainer(parameters).train(data);

    Embeddings test = Samples.balanced(200, 8, classes, 1.5, 2).embeddings();
    int clearWinners = 0;
    for (int row = 0; row < test.size(); row++) {
      Prediction ours = head.predict(test.sharedRow(row));
      Example<Label> example = Samples.example(design.standardiser().apply(test.sharedRow(row)), 0);
      if (ours.scores()[ours.predictedClass()] > 0.005) {
        clearWinners++;
        assertThat(stock.predict(example).getOutput().getLabel())
            .isEqualTo(TribuoDomain.label(ours.predictedClass()).getLabel());
      }
      if (classes == 2) {
        double[] margin = new double[1];
        svm.svm_predict_values(
            stock.getInnerModels().get(0),
            LibSVMTrainer.exampleToNodes(example, stock.getFeatureIDMap(), null),
            margin);
        assertThat(ours.scores()[1] - ours.scores()[0]).isCloseTo(margin[0], within(0.005));
      }
    }
    assertThat(clearWinners).isGreaterThan(180);
  }

  @Test
  void gammaFollowsTheScaleRule() {
    Embeddings rows = Embeddings.wrap(new float[][] {{1, 5}, {3, 11}}, 2);
    // 1, 3, 5 and 11 have variance 14.
    assertThat(KernelMatrix.of(rows, false, 0).gamma()).isCloseTo(1.0 / 28, within(1e-9));
    assertThat(KernelMatrix.of(rows, true, 0).gamma()).isCloseTo(0.5, within(1e-9));
    assertThat(KernelMatrix.of(rows, true, 3).gamma()).isEqualTo(3);
  }

  @Test
  void capsItsRowsAndSaysSo() {
    Examples examples = Samples.dated(500, 4, 2, 1, 0.5, 0.5);
    assertThat(fit(examples, 500).describe().warnings()).isEmpty();
    assertThat(fit(examples, 100).describe().warnings())
        .singleElement()
        .asString()
        .contains("at most 100 rows", "maxRows");
  }

  @Test
  void thinningSpansAllRowsAndKeepsARareClass() {
    int[] labels = IntStream.range(0, 1000).map(row -> row == 7 ? 2 : row % 2).toArray();
    int[] kept = RbfSvm.thin(Outcomes.ofClasses(labels, 4), 50);
    assertThat(kept).hasSizeBetween(47, 50).contains(7, 998, 999).isSorted();
    assertThat(IntStream.of(kept).filter(row -> row < 500).count()).isBetween(22L, 27L);
  }
}

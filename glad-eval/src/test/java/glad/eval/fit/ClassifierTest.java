package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.api.state.State;
import glad.runtime.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassifierTest {
  /** Its margin says class 1, but its calibration is flat at a base rate that favours class 0. */
  private record Flattened() implements FittedEncoder, FittedHead {
    @Override
    public Embeddings encode(List<Window> windows) {
      return Embeddings.wrap(new float[windows.size()][1], 1);
    }

    @Override
    public Prediction predict(float[] embedding) {
      return new Prediction(new double[] {0, 1}, new double[] {0.7, 0.3});
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  private static int predictedByAStack(boolean dated) {
    Classifier.Branch branch =
        new Classifier.Branch(
            List.of(new Embedder(Json.object(), new Flattened())),
            new Predictor(Json.object(), new Flattened(), 2, dated));
    return new Classifier(List.of(branch, branch), new double[] {0.5, 0.5})
        .predict(new Batch(List.of(new CaseWindow(new double[1], 1))))
        .predictedClass(0);
  }

  @Test
  void pricesAreDecidedByProbabilityAndCasesByMargin() {
    assertThat(predictedByAStack(true)).isZero();
    assertThat(predictedByAStack(false)).isOne();
  }
}

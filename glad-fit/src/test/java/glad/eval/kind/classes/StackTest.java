package glad.eval.kind.classes;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.api.state.State;
import glad.eval.fit.Branches;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.CheckedHead;
import glad.eval.fit.WindowBatch;
import glad.runtime.io.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class StackTest {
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

  private static int predictedByAStack(ClassReadout readout) {
    Branches.Branch branch =
        new Branches.Branch(
            List.of(new CheckedEncoder(Json.object(), new Flattened(), List.of())),
            new CheckedHead(Json.object(), new Flattened(), readout, 2));
    Branches stack =
        new Branches(
            List.of(branch, branch), new double[] {0.5, 0.5}, readout, new Stack(readout)::blend);
    return new ClassPredictions(
            stack.predict(new WindowBatch(List.of(new CaseWindow(new double[1], 1)))))
        .predictedClass(0);
  }

  @Test
  void pricesAreDecidedByProbabilityAndCasesByMargin() {
    assertThat(predictedByAStack(ClassReadout.BY_PROBABILITY)).isZero();
    assertThat(predictedByAStack(ClassReadout.BY_MARGIN)).isOne();
  }
}

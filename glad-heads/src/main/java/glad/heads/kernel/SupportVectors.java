package glad.heads.kernel;

import glad.api.encode.Standardiser;
import glad.api.state.State;
import glad.heads.classify.Scorer;
import glad.heads.features.DesignMatrix;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;

/**
 * A trained Gaussian-kernel SVM.
 *
 * @param columns {@code [features][support vectors]}, so that loops run along the vectors
 */
record SupportVectors(
    Standardiser standardiser, float[][] columns, double gamma, PairwiseMargins margins)
    implements Scorer {

  static SupportVectors of(DesignMatrix design, int[] rows, double gamma, PairwiseMargins margins) {
    float[][] columns = new float[design.width()][rows.length];
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < columns.length; j++) {
        columns[j][i] = design.rows().get(rows[i], j);
      }
    }
    return new SupportVectors(design.standardiser(), columns, gamma, margins);
  }

  static SupportVectors restore(State state) {
    Standardiser standardiser = Standardiser.restore(state.child("standardiser"));
    PairwiseMargins margins = PairwiseMargins.restore(state.child("margins"));
    float[] flat = state.floats("vectors");
    int count = margins.vectors();
    float[][] columns = new float[standardiser.width()][];
    Arrays.setAll(columns, j -> Arrays.copyOfRange(flat, j * count, (j + 1) * count));
    return new SupportVectors(standardiser, columns, state.number("gamma"), margins);
  }

  @Override
  public State state() {
    int count = margins.vectors();
    float[] flat = new float[columns.length * count];
    for (int j = 0; j < columns.length; j++) {
      System.arraycopy(columns[j], 0, flat, j * count, count);
    }
    return State.builder()
        .put("standardiser", standardiser.state())
        .put("vectors", flat)
        .put("gamma", gamma)
        .put("margins", margins.state())
        .build();
  }

  @Override
  public double[] scores(float[] embedding) {
    float[] row = standardiser.applyWithinReach(embedding);
    float[] kernel = new float[margins.vectors()];
    for (int j = 0; j < columns.length; j++) {
      addSquares(kernel, columns[j], row[j]);
    }
    for (int i = 0; i < kernel.length; i++) {
      kernel[i] = Elementary.exp((float) (-gamma * kernel[i]));
    }
    return margins.scores(kernel);
  }

  private static void addSquares(float[] sums, float[] column, float value) {
    for (int i = 0; i < sums.length; i++) {
      float difference = column[i] - value;
      sums[i] += difference * difference;
    }
  }
}

package glad.heads.kernel;

import glad.api.encode.Embeddings;
import glad.api.encode.Standardiser;
import glad.heads.features.DesignMatrix;
import glad.heads.features.Gram;
import glad.tensor.kernel.Kernels;
import java.util.Arrays;
import libsvm.svm_node;

/**
 * The kernel between all training rows, which LibSVM would compute far more slowly, once per fit,
 * and under Tribuo's global lock.
 *
 * @param values {@code [rows, rows]}
 * @param nodes the same in LibSVM's precomputed form: a row's number from 1, then its values
 */
record KernelMatrix(DesignMatrix design, double gamma, float[] values, svm_node[][] nodes) {

  /** A gamma of 0 asks for scikit-learn's {@code scale} rule. */
  static KernelMatrix of(Embeddings embeddings, boolean standardise, double gamma) {
    Standardiser full = Standardiser.of(embeddings);
    DesignMatrix design = DesignMatrix.scaled(embeddings, standardise ? full : full.centringOnly());
    int size = embeddings.size();
    float[] values = Gram.rough(size, design.width(), feature -> column(design, feature));
    double[] norms = new double[size];
    Arrays.setAll(norms, i -> values[i * size + i]);
    // Features times the variance of all values: that within features plus that between them.
    double variance = Arrays.stream(norms).sum() / size + (standardise ? 0 : squares(full.mean()));
    double used = gamma > 0 ? gamma : variance > 0 ? 1 / variance : 1;
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        double distance = Math.max(0, norms[i] + norms[j] - 2.0 * values[i * size + j]);
        values[i * size + j] = (float) (-used * distance);
      }
    }
    Kernels.active().exp(values, values, values.length);
    return new KernelMatrix(design, used, values, nodes(values, size));
  }

  /** Each pair of rows has a value, a reference and half a node. */
  static long bytes(int rows) {
    return 20L * rows * rows;
  }

  /** The kernel between one row and each of some others. */
  float[] between(int row, int[] others) {
    float[] picked = new float[others.length];
    for (int i = 0; i < others.length; i++) {
      picked[i] = values[row * nodes.length + others[i]];
    }
    return picked;
  }

  private static float[] column(DesignMatrix design, int feature) {
    float[] column = new float[design.rows().rows()];
    for (int row = 0; row < column.length; row++) {
      column[row] = design.rows().get(row, feature);
    }
    return column;
  }

  private static double squares(double[] values) {
    double mean = Arrays.stream(values).average().orElse(0);
    return Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
  }

  /** LibSVM reads precomputed values by position alone, so the two triangles share their nodes. */
  private static svm_node[][] nodes(float[] values, int size) {
    svm_node[][] nodes = new svm_node[size][size + 1];
    for (int i = 0; i < size; i++) {
      nodes[i][0] = node(i + 1);
      for (int j = 0; j <= i; j++) {
        nodes[i][j + 1] = node(values[i * size + j]);
        nodes[j][i + 1] = nodes[i][j + 1];
      }
    }
    return nodes;
  }

  private static svm_node node(double value) {
    svm_node node = new svm_node();
    node.value = value;
    return node;
  }
}

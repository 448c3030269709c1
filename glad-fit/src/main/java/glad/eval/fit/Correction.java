package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.api.state.State;
import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.LowerProducts;
import glad.tensor.kernel.RowKernels;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/**
 * One untuned ridge fit of what a model leaves unexplained, on the part of some added features that
 * the model's own features do not predict. Without that second step, a mere copy of them would win
 * by undoing the model's shrinkage.
 *
 * @param weights {@code [outputs, own + 1 + added]} flattened; the middle one is the intercept
 */
record Correction(ColumnScales own, ColumnScales added, double[] weights) {
  private static final int CHUNK = 128;

  /**
   * A column of which less than this share is new is a copy, and what is left of it is rounding.
   */
  private static final double LEAST_NEW = 0.01;

  /** Fits on rows that the model has predicted as in {@code model}. */
  static Correction fit(Embeddings own, Embeddings added, Sample model, Link link) {
    Correction blank = new Correction(ColumnScales.of(own), ColumnScales.of(added), new double[0]);
    int known = blank.own.width() + 1;
    int size = blank.size();
    int outputs = link.outputs(model.predictions());
    DMatrixRMaj products = blank.products(own, added, model, link);
    DMatrixRMaj xx = CommonOps_DDRM.extract(products, 0, known, 0, known);
    DMatrixRMaj xe = CommonOps_DDRM.extract(products, 0, known, known, size);
    // The second term outweighs the rounding of float32 products over many rows.
    DMatrixRMaj explained = solve(xx, 1 + 1e-5 * xx.get(known - 1, known - 1), xe);

    // The new part of the added features is e - x explained. Its products follow from those above.
    DMatrixRMaj spread = CommonOps_DDRM.extract(products, known, size, known, size);
    DMatrixRMaj left = xe.copy();
    CommonOps_DDRM.multAdd(-1, xx, explained, left);
    CommonOps_DDRM.multAddTransA(-1, xe, explained, spread);
    CommonOps_DDRM.multAddTransA(-1, explained, left, spread);
    DMatrixRMaj pull = CommonOps_DDRM.extract(products, known, size, size, size + outputs);
    CommonOps_DDRM.multAddTransA(
        -1, explained, CommonOps_DDRM.extract(products, 0, known, size, size + outputs), pull);
    int kept = dropCopies(spread, pull, j -> products.get(known + j, known + j));

    DMatrixRMaj slopes = solve(spread, link.penalty() * Math.max(1, kept), pull);
    CommonOps_DDRM.scale(link.scale(model, own.width()), slopes);
    DMatrixRMaj weights = new DMatrixRMaj(size, outputs);
    DMatrixRMaj undone = new DMatrixRMaj(known, outputs);
    CommonOps_DDRM.mult(-1, explained, slopes, undone);
    CommonOps_DDRM.insert(undone, weights, 0, 0);
    CommonOps_DDRM.insert(slopes, weights, known, 0);
    return new Correction(
        blank.own, blank.added, CommonOps_DDRM.transpose(weights, null).getData());
  }

  /** Takes the columns that are copies out of a system, and says how many are left. */
  private static int dropCopies(DMatrixRMaj spread, DMatrixRMaj pull, IntToDoubleFunction whole) {
    int kept = 0;
    for (int j = 0; j < spread.numRows; j++) {
      if (spread.get(j, j) > LEAST_NEW * whole.applyAsDouble(j)) {
        kept++;
        continue;
      }
      for (int other = 0; other < spread.numRows; other++) {
        spread.set(j, other, 0);
        spread.set(other, j, 0);
      }
      for (int output = 0; output < pull.numCols; output++) {
        pull.set(j, output, 0);
      }
    }
    return kept;
  }

  /** The weighted products of the rows with themselves, and then with the model's errors. */
  private DMatrixRMaj products(Embeddings ownRows, Embeddings addedRows, Sample model, Link link) {
    double[] errors = new double[link.outputs(model.predictions())];
    int size = size();
    int width = RowKernels.padded(size + errors.length);
    LowerProducts total = new LowerProducts(width, width);
    float[] chunk = new float[CHUNK * width];
    float[] roots = new float[CHUNK];
    for (int first = 0; first < ownRows.size(); first += CHUNK) {
      int taken = Math.min(CHUNK, ownRows.size() - first);
      write(ownRows, addedRows, first, taken, chunk, width);
      for (int i = 0; i < taken; i++) {
        double weight =
            link.errors(model.predictions(), first + i, model.outcome(first + i), errors);
        roots[i] = (float) Math.sqrt(weight);
        for (int k = 0; k < errors.length; k++) {
          chunk[i * width + size + k] = (float) (errors[k] / weight);
        }
      }
      Kernels.active().combineWithColumn(Arithmetic.MULTIPLY, chunk, chunk, roots, taken, width);
      total.add(chunk, taken);
    }
    return DMatrixRMaj.wrap(width, width, total.symmetric());
  }

  private static DMatrixRMaj solve(DMatrixRMaj symmetric, double penalty, DMatrixRMaj right) {
    DMatrixRMaj system = symmetric.copy();
    for (int j = 0; j < system.numRows; j++) {
      system.add(j, j, penalty);
    }
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.symmPosDef(system.numRows);
    DMatrixRMaj solution = right.createLike();
    // Features that cannot be solved for correct nothing.
    if (solver.setA(system)) {
      solver.solve(right.copy(), solution);
    }
    return solution;
  }

  /** The full change to each row's prediction, {@code [rows, outputs]} flattened. */
  double[] change(Embeddings ownRows, Embeddings addedRows) {
    int size = size();
    int outputs = weights.length / size;
    float[][] slopes = new float[outputs][RowKernels.padded(size)];
    for (int at = 0; at < weights.length; at++) {
      slopes[at / size][at % size] = (float) weights[at];
    }
    float[] chunk = new float[Math.min(CHUNK, ownRows.size()) * slopes[0].length];
    float[] sums = new float[CHUNK];
    double[] change = new double[ownRows.size() * outputs];
    for (int first = 0; first < ownRows.size(); first += CHUNK) {
      int taken = Math.min(CHUNK, ownRows.size() - first);
      write(ownRows, addedRows, first, taken, chunk, slopes[0].length);
      for (int k = 0; k < outputs; k++) {
        Kernels.active().rows().dots(chunk, taken, slopes[k], sums);
        for (int i = 0; i < taken; i++) {
          change[(first + i) * outputs + k] = sums[i];
        }
      }
    }
    return change;
  }

  private int size() {
    return own.width() + 1 + added.width();
  }

  /** Writes some standardised rows, {@code stride} apart. */
  private void write(
      Embeddings ownRows, Embeddings addedRows, int first, int count, float[] into, int stride) {
    float[] ownRow = new float[ownRows.width()];
    float[] addedRow = new float[addedRows.width()];
    for (int i = 0, at = 0; i < count; i++, at += stride) {
      ownRows.copyRow(first + i, ownRow, 0);
      addedRows.copyRow(first + i, addedRow, 0);
      own.write(ownRow, into, at);
      into[at + own.width()] = 1;
      added.write(addedRow, into, at + own.width() + 1);
    }
  }

  static Correction restore(State state) {
    return new Correction(
        ColumnScales.restore(state.child("own")),
        ColumnScales.restore(state.child("added")),
        state.doubles("weights"));
  }

  State state() {
    return State.builder()
        .put("own", own.state())
        .put("added", added.state())
        .put("weights", weights)
        .build();
  }
}

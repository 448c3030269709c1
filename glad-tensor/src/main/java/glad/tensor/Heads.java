package glad.tensor;

import static glad.tensor.kernel.Kernels.LANES;

import glad.tensor.kernel.Kernels;

/**
 * Attention's working layout, [group, row, column, lane]. Head h of sequence b is problem {@code b
 * * heads + h}, and each lane of a group holds one problem: a head's matrices are too small to fill
 * vectors by themselves.
 */
record Heads(int batch, int count) {

  int problems() {
    return batch * count;
  }

  int groups() {
    return (problems() + LANES - 1) / LANES;
  }

  /** From [batch, time, heads * width] to [group, time, width, lane]. */
  Tensor split(Tensor x) {
    int time = x.size(1);
    int width = x.size(2) / count;
    return Tensor.result(
        toLanes(x.data(), time, width),
        new int[] {groups(), time, width, LANES},
        dy -> x.node().add(fromLanes(dy, time, width)),
        x);
  }

  /** The inverse of {@link #split}. */
  Tensor merge(Tensor x) {
    int time = x.size(1);
    int width = x.size(2);
    return Tensor.result(
        fromLanes(x.data(), time, width),
        new int[] {batch, time, count * width},
        dy -> x.node().add(toLanes(dy, time, width)),
        x);
  }

  /** Each problem's matrix product {@code a b}, or {@code a bᵀ}. */
  Tensor multiply(Tensor a, Tensor b, boolean transposeB) {
    int m = a.size(1);
    int k = a.size(2);
    int n = b.size(transposeB ? 1 : 2);
    return Tensor.result(
        product(m, n, k, a.data(), false, b.data(), transposeB),
        new int[] {groups(), m, n, LANES},
        dy -> {
          if (a.requiresGradient()) {
            a.node().add(product(m, k, n, dy, false, b.data(), !transposeB));
          }
          if (b.requiresGradient()) {
            b.node()
                .add(
                    transposeB
                        ? product(n, k, m, dy, true, a.data(), false)
                        : product(k, n, m, a.data(), true, dy, false));
          }
        },
        a,
        b);
  }

  private float[] product(
      int m, int n, int k, float[] a, boolean transposeA, float[] b, boolean transposeB) {
    float[] c = Workspace.take(Shapes.size(groups(), m, n, LANES));
    for (int g = 0; g < groups(); g++) {
      Kernels.active()
          .laneGemm(
              m,
              n,
              k,
              a,
              g * m * k * LANES,
              transposeA ? LANES : k * LANES,
              transposeA ? m * LANES : LANES,
              b,
              g * k * n * LANES,
              transposeB ? LANES : n * LANES,
              transposeB ? k * LANES : LANES,
              c,
              g * m * n * LANES);
    }
    return c;
  }

  private float[] toLanes(float[] x, int time, int width) {
    int size = Shapes.size(groups(), time, width, LANES);
    float[] y = problems() % LANES == 0 ? Workspace.take(size) : Workspace.zeros(size);
    int[] offsets = offsets(time, width);
    for (int problem = 0; problem < problems(); problem++) {
      int from = sequenceStart(problem, time, width);
      int to = laneStart(problem, time, width);
      for (int i = 0; i < offsets.length; i++) {
        y[to + i * LANES] = x[from + offsets[i]];
      }
    }
    return y;
  }

  private float[] fromLanes(float[] x, int time, int width) {
    float[] y = Workspace.take(problems() * time * width);
    int[] offsets = offsets(time, width);
    for (int problem = 0; problem < problems(); problem++) {
      int from = laneStart(problem, time, width);
      int to = sequenceStart(problem, time, width);
      for (int i = 0; i < offsets.length; i++) {
        y[to + offsets[i]] = x[from + i * LANES];
      }
    }
    return y;
  }

  /** Where a head's values lie, counted from its first; one long loop beats two short ones. */
  private int[] offsets(int time, int width) {
    int[] offsets = new int[time * width];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = i / width * count * width + i % width;
    }
    return offsets;
  }

  /** Where a problem's first value lies in [batch, time, heads * width]. */
  int sequenceStart(int problem, int time, int width) {
    return (problem / count * time * count + problem % count) * width;
  }

  /** Where a problem's first value lies in [group, rows, columns, lane]. */
  static int laneStart(int problem, int rows, int columns) {
    return problem / LANES * rows * columns * LANES + problem % LANES;
  }
}

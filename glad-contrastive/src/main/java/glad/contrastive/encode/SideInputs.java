package glad.contrastive.encode;

import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.execute.IdleCores;
import glad.api.series.Moments;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.train.BatchOrder;
import glad.tensor.kernel.Kernels;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Other encoders' values, side by side and standardised.
 *
 * @param factors 1 / deviation; 0 for a column that never varied
 * @param reaches how many deviations out a value may lie, so that a new regime does no harm
 */
record SideInputs(List<FittedEncoder> encoders, float[] means, float[] factors, float[] reaches) {
  static final SideInputs NONE =
      new SideInputs(List.of(), new float[0], new float[0], new float[0]);

  private static final String KEY = "side";
  private static final int SCALING_ROWS = 20_000;
  private static final int BLOCK = 2048;
  private static final double LEAST_REACH = 5;

  /** A deviation this small beside the mean is float32 rounding. */
  private static final double ROUNDING = 2e-7;

  static SideInputs fit(List<Encoder> sources, TrainingSet rows, RandomGenerator random) {
    if (sources.isEmpty()) {
      return NONE;
    }
    List<FittedEncoder> encoders = sources.stream().map(each -> each.fit(rows, random)).toList();
    List<Window> sample = rows.select(BatchOrder.spread(rows.size(), SCALING_ROWS)).windows();
    Embeddings raw = encode(encoders, sample);
    float[][] values = IntStream.range(0, raw.size()).mapToObj(raw::row).toArray(float[][]::new);
    int width = raw.width();
    SideInputs side =
        new SideInputs(encoders, new float[width], new float[width], new float[width]);
    IntStream.range(0, width)
        .forEach(j -> side.scale(j, Arrays.stream(values).mapToDouble(row -> row[j]).toArray()));
    return side;
  }

  private void scale(int index, double[] column) {
    Moments moments = Moments.of(column);
    double factor =
        moments.deviation() > ROUNDING * Math.abs(moments.mean()) ? moments.factor() : 0;
    double farthest = Arrays.stream(column).map(x -> Math.abs(x - moments.mean())).max().orElse(0);
    means[index] = (float) moments.mean();
    factors[index] = (float) factor;
    reaches[index] = (float) Math.max(LEAST_REACH, farthest * factor);
  }

  int width() {
    return means.length;
  }

  /** Of any number of windows, a block at a time. */
  Embeddings of(List<Window> windows, IdleCores cores) {
    if (encoders.isEmpty()) {
      return Embeddings.onDemand(windows.size(), 0, (row, into, at) -> {});
    }
    float[][] blocks = new float[(windows.size() + BLOCK - 1) / BLOCK][];
    cores.forEach(
        blocks.length,
        i ->
            blocks[i] =
                block(windows.subList(i * BLOCK, Math.min(windows.size(), (i + 1) * BLOCK))));
    return Embeddings.ofBlocks(blocks, width());
  }

  private float[] block(List<Window> windows) {
    Embeddings raw = encode(encoders, windows);
    float[] row = new float[width()];
    float[] block = new float[windows.size() * width()];
    for (int i = 0; i < windows.size(); i++) {
      raw.copyRow(i, row, 0);
      Kernels.active().rows().standardise(row, means, factors, reaches, block, i * width());
    }
    return block;
  }

  private static Embeddings encode(List<FittedEncoder> encoders, List<Window> windows) {
    return Embeddings.sideBySide(encoders.stream().map(each -> each.encode(windows)).toList());
  }

  void save(State.Builder state) {
    if (!encoders.isEmpty()) {
      State.Builder own =
          State.builder().put("means", means).put("factors", factors).put("reaches", reaches);
      for (int i = 0; i < encoders.size(); i++) {
        own.put("encoder" + i, encoders.get(i).state());
      }
      state.put(KEY, own.build());
    }
  }

  static SideInputs restore(State state, List<Encoder> sources) {
    if (sources.isEmpty()) {
      return NONE;
    }
    State own = state.child(KEY);
    return new SideInputs(
        IntStream.range(0, sources.size())
            .mapToObj(i -> sources.get(i).restore(own.child("encoder" + i)))
            .toList(),
        own.floats("means"),
        own.floats("factors"),
        own.floats("reaches"));
  }
}

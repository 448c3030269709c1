package glad.contrastive.encode;

import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.encode.Standardiser;
import glad.api.execute.IdleCores;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.train.BatchOrder;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Other encoders' values, side by side and standardised as a head would have them. */
record SideInputs(List<FittedEncoder> encoders, Standardiser scales) {
  static final SideInputs NONE =
      new SideInputs(List.of(), new Standardiser(new double[0], new double[0], new double[0]));

  private static final String KEY = "side";
  private static final int SCALING_ROWS = 20_000;
  private static final int BLOCK = 2048;

  static SideInputs fit(List<Encoder> sources, TrainingSet rows, RandomGenerator random) {
    if (sources.isEmpty()) {
      return NONE;
    }
    List<FittedEncoder> encoders = sources.stream().map(each -> each.fit(rows, random)).toList();
    List<Window> sample = rows.select(BatchOrder.spread(rows.size(), SCALING_ROWS)).windows();
    return new SideInputs(encoders, Standardiser.of(encode(encoders, sample)));
  }

  int width() {
    return scales.width();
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
      System.arraycopy(scales.applyWithinReach(row), 0, block, i * width(), width());
    }
    return block;
  }

  private static Embeddings encode(List<FittedEncoder> encoders, List<Window> windows) {
    return Embeddings.sideBySide(encoders.stream().map(each -> each.encode(windows)).toList());
  }

  void save(State.Builder state) {
    if (!encoders.isEmpty()) {
      State.Builder own = State.builder().put("scales", scales.state());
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
        Standardiser.restore(own.child("scales")));
  }
}

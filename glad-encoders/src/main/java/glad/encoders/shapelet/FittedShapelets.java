package glad.encoders.shapelet;

import static glad.tensor.kernel.Kernels.LANES;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.Block;
import glad.encoders.shapelet.Shapelets.Position;
import glad.tensor.kernel.Kernels;
import java.util.List;

/**
 * Emits every distance d, then every {@code exp(-d / near)}, which lets a linear head react to a
 * close match alone.
 */
record FittedShapelets(
    ShapeletBank bank, List<Position> positions, float[] near, Description description)
    implements FittedEncoder {

  static FittedShapelets restore(State state, List<Position> positions) {
    return new FittedShapelets(
        ShapeletBank.restore(state.child("bank")),
        positions,
        state.floats("near"),
        Description.EMPTY);
  }

  @Override
  public State state() {
    return State.builder().put("bank", bank.state()).put("near", near).build();
  }

  @Override
  public Description describe() {
    return description;
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    float[] closeness = new float[near.length * LANES];
    return Block.encode(
        windows,
        bank.channels(),
        2 * near.length,
        (block, features) -> {
          bank.writeDistances(bank.prepare(block), positions, features);
          for (int i = 0; i < closeness.length; i++) {
            closeness[i] = -features[i] / near[i / LANES];
          }
          Kernels.active().exp(closeness, closeness, closeness.length);
          System.arraycopy(closeness, 0, features, closeness.length, closeness.length);
        });
  }
}

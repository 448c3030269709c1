package glad.encoders.shapelet;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.Block;
import java.util.List;
import java.util.Map;

/** Dilated shapelets, each with the distance below which it counts as occurring. */
record FittedRdst(ShapeletBank bank, float[] thresholds, List<ShapeletGroup> groups)
    implements FittedEncoder {

  FittedRdst(ShapeletBank bank, float[] thresholds) {
    this(bank, thresholds, ShapeletGroup.of(bank.shapelets(), thresholds));
  }

  static FittedRdst restore(State state) {
    return new FittedRdst(ShapeletBank.restore(state.child("bank")), state.floats("thresholds"));
  }

  @Override
  public State state() {
    return State.builder().put("bank", bank.state()).put("thresholds", thresholds).build();
  }

  @Override
  public Description describe() {
    return new Description(
        Map.of("shapelets", Integer.toString(bank.size())), List.of(), List.of(), List.of());
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    return Block.encode(
        windows,
        bank.channels(),
        ShapeletGroup.FEATURES * bank.size(),
        (block, features) -> {
          Profiles profiles = bank.prepare(block);
          groups.forEach(group -> profiles.summarise(group, features));
        });
  }
}

package glad.eval.fit;

import glad.api.state.State;
import glad.eval.panel.Framing;
import glad.runtime.Catalog;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** One head on the embeddings of its encoders, side by side. A plain arm has one encoder. */
public record Concat(Readout heads) implements Learner {
  @Override
  public String name() {
    return "concat";
  }

  @Override
  public Optional<Readout> readout() {
    return Optional.of(heads);
  }

  @Override
  public List<List<JsonNode>> branches(List<JsonNode> parts) {
    return List.of(parts);
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    return new Trial(
        config,
        fits.validate(config.parts(), config),
        () -> Branches.single(fits.refit(config.parts(), config), heads));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    return Branches.single(Branches.restore(config, framing, state, catalog).get(0), heads);
  }
}

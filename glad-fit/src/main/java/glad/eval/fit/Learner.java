package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.state.Footprint;
import glad.api.state.State;
import glad.eval.panel.Framing;
import glad.eval.panel.Panel;
import glad.runtime.Catalog;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import tools.jackson.databind.JsonNode;

/** One way to fit an arm. */
public interface Learner {
  /** Its name in model files; a fused arm's {@code mode}. */
  String name();

  /** What its parts are. */
  default Kind partKind() {
    return Kind.ENCODER;
  }

  /** Builds one of its parts, for the questions of planning. */
  default Part part(Catalog catalog, JsonNode config, String path) {
    Encoder encoder = catalog.build(Encoder.class, config, path);
    return new Part(
        encoder::deterministic,
        encoder::lookBack,
        panel -> encoder.check(panel.shape()),
        panel -> encoder.expectedWidth(panel.shape()),
        (panel, rows) -> encoder.footprint(panel.trainingSet(rows)));
  }

  /** How it reads its heads; empty if it has none. */
  default Optional<Readout> readout() {
    return Optional.empty();
  }

  /** The parts that feed each of its heads. */
  default List<List<JsonNode>> branches(List<JsonNode> parts) {
    return List.of();
  }

  /**
   * The arm as its study states it, if a table supplies its predictions. Those may differ by seed,
   * and take no notice of what a window holds.
   */
  default Optional<JsonNode> supplied() {
    return Optional.empty();
  }

  /** Fits on the fold's early rows. */
  Trial trial(FoldFits fits, TrialConfig config);

  /** The chosen trial, with whatever is fitted only once the choice is made. */
  default Trial complete(
      FoldFits fits, Trial chosen, List<TrialConfig> configs, TuningGoal objective) {
    return chosen;
  }

  /** The pipeline that {@link Pipeline#state} was taken from. */
  Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog);

  /**
   * An unfitted encoder or forecaster.
   *
   * @param lookBack the bars that it reads, from the window's length
   * @param check refuses a panel that it cannot learn from
   * @param width about how many values it holds for each training row
   * @param footprint the memory of its fit, judged from a few rows
   */
  record Part(
      BooleanSupplier deterministic,
      IntUnaryOperator lookBack,
      Consumer<Panel> check,
      ToIntFunction<Panel> width,
      BiFunction<Panel, int[], Footprint> footprint) {}

  /**
   * A trial that ran.
   *
   * @param validation its predictions for the fold's validation rows
   * @param finish makes its pipeline, should it win
   */
  record Trial(TrialConfig config, Predictions validation, Supplier<Pipeline> finish) {}
}

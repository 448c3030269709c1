package glad.eval.kind.classes;

import glad.api.head.Prediction;
import glad.api.state.State;
import glad.eval.fit.Branches;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Learner;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Readout;
import glad.eval.fit.TrialConfig;
import glad.eval.panel.Framing;
import glad.runtime.Catalog;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** One head for each encoder, with log probabilities weighted on the validation rows. */
record Stack(ClassReadout heads) implements Learner {
  @Override
  public String name() {
    return "stack";
  }

  @Override
  public Optional<Readout> readout() {
    return Optional.of(heads);
  }

  @Override
  public List<List<JsonNode>> branches(List<JsonNode> parts) {
    return parts.stream().map(List::of).toList();
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    List<ClassPredictions> branches =
        config.branches().stream()
            .map(branch -> new ClassPredictions(fits.validate(branch, config)))
            .toList();
    int[] labels =
        Arrays.stream(fits.fold().validationRows()).map(fits.fold().panel()::label).toArray();
    double[] weights = Stacking.weights(branches, labels);
    return new Trial(
        config,
        Stacking.combine(branches, weights),
        () ->
            new Branches(
                config.branches().stream().map(branch -> fits.refit(branch, config)).toList(),
                weights,
                heads,
                this::blend));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    return new Branches(
        Branches.restore(config, framing, state, catalog),
        state.doubles("weights"),
        heads,
        this::blend);
  }

  /** Where a single head decides by its margins, a stack decides by the weighted ones. */
  Prediction blend(double[] weights, List<Prediction> parts) {
    int classes = parts.get(0).scores().length;
    double[] logits =
        Stacking.weighted(
            weights,
            classes,
            (b, label) -> ClassPredictions.log(parts.get(b).probabilities()[label]));
    double[] scores =
        heads == ClassReadout.BY_MARGIN
            ? Stacking.weighted(weights, classes, (b, label) -> parts.get(b).scores()[label])
            : logits;
    return new Prediction(scores, Prediction.softmax(logits));
  }
}

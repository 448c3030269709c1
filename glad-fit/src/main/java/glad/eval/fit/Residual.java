package glad.eval.fit;

import glad.api.series.Moments;
import glad.api.state.State;
import glad.eval.data.Snapshots;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.runtime.Catalog;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * A head on the first encoders, tuned as if they were alone, and a {@link Correction} from the
 * later ones. The validation rows choose its step, which is never below a quarter.
 *
 * @param leading how many of the encoders the head reads
 */
public record Residual(Readout heads, Link link, int leading) implements Learner {
  private static final double[] STEPS = {0.25, 0.5, 0.75, 1};

  /** Nearby dates share their luck, so the noise of a gain is measured between runs of them. */
  private static final int BLOCKS = 8;

  @Override
  public String name() {
    return "residual";
  }

  @Override
  public Optional<Readout> readout() {
    return Optional.of(heads);
  }

  @Override
  public List<List<JsonNode>> branches(List<JsonNode> parts) {
    return List.of(parts.subList(0, leading));
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    List<JsonNode> first = config.branches().get(0);
    return new Trial(
        config,
        fits.validate(first, config),
        () -> Branches.single(fits.refit(first, config), heads));
  }

  /**
   * Tries each configuration of the later encoders that the trials hold, at each step. One that
   * fails is left out, as a failed trial is, unless all do.
   */
  @Override
  public Trial complete(
      FoldFits fits, Trial chosen, List<TrialConfig> configs, TuningGoal objective) {
    Fold fold = fits.fold();
    TrialConfig base = chosen.config();
    List<JsonNode> first = base.branches().get(0);
    int[] held = fold.validationPositions();
    int[] validationRows = fold.validationRows();
    Trial best = null;
    ComponentFailure failure = null;
    double[] alone = objective.lossByDate(Sample.of(fold, chosen.validation(), validationRows));
    double most = Double.NEGATIVE_INFINITY;
    Set<List<JsonNode>> tried = new HashSet<>();
    for (TrialConfig config : configs) {
      List<JsonNode> later = config.parts().subList(leading, config.parts().size());
      if (!tried.add(later)) {
        continue;
      }
      double[] change;
      try {
        change =
            fits.correction(base, later, FoldFits.Stage.TRIAL, link)
                .change(fits.embed(first, held), fits.embed(later, held));
      } catch (ComponentFailure e) {
        if (e.endsCell()) {
          throw e;
        }
        failure = e;
        continue;
      }
      for (double step : STEPS) {
        Predictions shifted = link.shifted(chosen.validation(), change, step);
        double gain =
            surelyGained(alone, objective.lossByDate(Sample.of(fold, shifted, validationRows)));
        if (best == null || gain > most) {
          most = gain;
          best =
              new Trial(
                  base.withPartsFrom(leading, config),
                  shifted,
                  () -> refit(fits, chosen, later, step));
        }
      }
    }
    if (best == null) {
      throw Objects.requireNonNull(failure);
    }
    return best;
  }

  /** The mean gain less two standard errors, so that a longer step is not taken on luck alone. */
  private static double surelyGained(double[] before, double[] after) {
    double[] blocks = new double[Math.min(BLOCKS, before.length)];
    Arrays.setAll(
        blocks,
        block ->
            IntStream.range(
                    block * before.length / blocks.length,
                    (block + 1) * before.length / blocks.length)
                .mapToDouble(date -> before[date] - after[date])
                .average()
                .orElseThrow());
    Moments moments = Moments.of(blocks);
    return moments.mean() - 2 * moments.deviation() / Math.sqrt(Math.max(1, blocks.length - 1));
  }

  private Pipeline refit(FoldFits fits, Trial first, List<JsonNode> later, double step) {
    Correction correction = fits.correction(first.config(), later, FoldFits.Stage.FINAL, link);
    return new Corrected(
        link,
        first.finish().get(),
        later.stream().map(config -> fits.encoder(config, FoldFits.Stage.FINAL)).toList(),
        correction,
        step);
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    List<State> saved = Snapshots.list(state.child("later"), each -> each);
    int before = config.parts().size() - saved.size();
    TrialConfig own =
        new TrialConfig(
            new Residual(heads, link, before), config.parts(), config.head(), config.parameters());
    return new Corrected(
        link,
        Branches.single(
            Branches.restore(own, framing, state.child("first"), catalog).get(0), heads),
        IntStream.range(0, saved.size())
            .mapToObj(
                i -> CheckedEncoder.restore(config.parts().get(before + i), saved.get(i), catalog))
            .toList(),
        Correction.restore(state.child("correction")),
        state.number("step"));
  }
}

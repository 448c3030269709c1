package glad.eval.fit;

import glad.eval.panel.InnerFolds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Scores each cell's trials on the fold's held-out training rows, and refits the best. */
public final class Tuner {
  private final FoldFits fits;
  private final Objective objective;

  public Tuner(FoldFits fits, Objective objective) {
    this.fits = fits;
    this.objective = objective;
  }

  /** A trial, and its predictions for each set of rows that was held out from it. */
  private record Scored(Learner.Trial trial, List<Sample> heldOut, double loss) {}

  private record Search(
      List<TrialConfig> configs,
      List<Tuned.Trial> trials,
      Learner.@Nullable Trial best,
      Map<String, Long> bill) {}

  /** Tunes several cells, each given as its trials. Tuning them together changes no result. */
  public List<Tuned> tune(List<List<TrialConfig>> cells) {
    List<TrialConfig> all = cells.stream().flatMap(List::stream).toList();
    prepare(all, fits::validate);
    IntStream.range(0, InnerFolds.BLOCKS)
        .forEach(
            index ->
                prepare(
                    all,
                    (branch, config) -> {
                      if (index < fits.innerFolds(config)) {
                        fits.heldOut(config, index);
                      }
                    }));
    List<Search> searches = cells.stream().map(this::search).toList();
    List<TrialConfig> winners = new ArrayList<>();
    for (Search search : searches) {
      if (search.best() != null) {
        winners.add(search.best().config());
      }
    }
    prepare(winners, fits::refit);
    return searches.stream().map(this::finish).toList();
  }

  /** Fits all heads of one branch before the next, so that its rows are prepared only once. */
  private void prepare(List<TrialConfig> configs, BiConsumer<List<JsonNode>, TrialConfig> fit) {
    Map<List<JsonNode>, List<TrialConfig>> heads = new LinkedHashMap<>();
    for (TrialConfig config : configs) {
      for (List<JsonNode> branch : config.branches()) {
        heads.computeIfAbsent(branch, b -> new ArrayList<>()).add(config);
      }
    }
    heads.forEach(
        (branch, users) -> {
          for (TrialConfig user : users) {
            try {
              fit.accept(branch, user);
            } catch (ComponentFailure remembered) {
              // It is thrown again for each trial that needs this fit.
            }
          }
        });
  }

  private Search search(List<TrialConfig> configs) {
    fits.takeBill();
    List<Tuned.Trial> trials = new ArrayList<>();
    List<Scored> ran = new ArrayList<>();
    // Trials are compared on the same rows, so all of them use the inner folds or none does.
    int inner = configs.stream().mapToInt(this::innerFolds).min().orElseThrow();
    for (TrialConfig config : configs) {
      try {
        Scored scored = score(config, inner);
        if (!Double.isFinite(scored.loss())) {
          trials.add(new Tuned.Trial(config.parameters(), null, "failed: non-finite loss"));
          continue;
        }
        trials.add(new Tuned.Trial(config.parameters(), scored.loss(), "ok"));
        ran.add(scored);
      } catch (ComponentFailure e) {
        trials.add(new Tuned.Trial(config.parameters(), null, "failed: " + e.getMessage()));
      }
    }
    return new Search(configs, trials, ran.isEmpty() ? null : choose(ran), fits.takeBill());
  }

  private Tuned finish(Search search) {
    Learner.Trial best = search.best();
    if (best == null) {
      String first = search.trials().get(0).status();
      return new Tuned(search.trials(), null, "every trial " + first, 0);
    }
    try {
      fits.takeBill();
      Learner.Trial whole =
          best.config().learner().complete(fits, best, search.configs(), objective);
      Tuned.Winner winner =
          new Tuned.Winner(
              whole.config(), objective.calibrated(whole.finish().get(), validation(whole)));
      Map<String, Long> bill = fits.takeBill();
      bill.putAll(search.bill());
      long nanos = bill.values().stream().mapToLong(Long::longValue).sum();
      return new Tuned(search.trials(), winner, "", nanos);
    } catch (ComponentFailure e) {
      return new Tuned(search.trials(), null, "the refit failed: " + e.getMessage(), 0);
    }
  }

  private Scored score(TrialConfig config, int inner) {
    Learner.Trial trial = config.learner().trial(fits, config);
    List<Sample> heldOut = new ArrayList<>(List.of(validation(trial)));

    IntStream.range(0, inner).forEach(index -> heldOut.add(fits.heldOut(config, index)));
    double rows = heldOut.stream().mapToInt(sample -> sample.positions().length).sum();
    return new Scored(
        trial,
        heldOut,
        heldOut.stream()
            .mapToDouble(sample -> objective.loss(sample) * (sample.positions().length / rows))
            .sum());
  }

  private int innerFolds(TrialConfig config) {
    try {
      return fits.innerFolds(config);
    } catch (ComponentFailure ownTrialFails) {
      return 0;
    }
  }

  private Sample validation(Learner.Trial trial) {
    return Sample.of(fits.fold(), trial.validation(), fits.fold().validationRows());
  }

  /** Predictions that cannot be averaged are chosen by their loss alone. */
  private Learner.Trial choose(List<Scored> ran) {
    Link link = objective.link().orElse(null);
    if (link == null) {
      return Collections.min(ran, Comparator.comparingDouble(Scored::loss)).trial();
    }
    return ran.get(
            TrialChoice.of(
                ran.stream().mapToDouble(Scored::loss).toArray(),
                ran.stream()
                    .map(
                        each ->
                            each.heldOut().stream()
                                .flatMapToDouble(
                                    sample -> Arrays.stream(link.levels(sample.predictions())))
                                .toArray())
                    .toList(),
                ran.get(0).heldOut().stream().mapToInt(sample -> sample.byDate().size()).sum()))
        .trial();
  }
}

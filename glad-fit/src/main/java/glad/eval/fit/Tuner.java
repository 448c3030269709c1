package glad.eval.fit;

import glad.eval.cores.Cores;
import glad.eval.panel.InnerFolds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Scores each cell's trials on the fold's held-out training rows, and refits the best. */
public final class Tuner {
  private final FoldFits fits;
  private final TuningGoal objective;

  public Tuner(FoldFits fits, TuningGoal objective) {
    this.fits = fits;
    this.objective = objective;
  }

  /** A trial, and its predictions for each set of rows that was held out from it. */
  private record Scored(Learner.Trial trial, List<Sample> heldOut, double loss) {}

  private record Search(
      List<TrialConfig> configs,
      List<Tuned.Trial> trials,
      Learner.@Nullable Trial best,
      String failure) {
    List<TrialConfig> winner() {
      return best == null ? List.of() : List.of(best.config());
    }
  }

  /** Work on one branch of a trial, whose result the fits keep. */
  private interface Step {
    void take(FoldFits fits, List<JsonNode> branch, TrialConfig config);
  }

  private record Use(TrialConfig config, Calls calls) {}

  /** Tunes several cells, each given as its trials. Tuning them together changes no result. */
  public List<Tuned> tune(List<List<TrialConfig>> cells) {
    return tune(cells, Collections.nCopies(cells.size(), Calls.direct()));
  }

  /**
   * The same, with each cell under its own deadline. Shared work counts for the first that needs
   * it.
   */
  public List<Tuned> tune(List<List<TrialConfig>> cells, List<Calls> calls) {
    List<Use> all = uses(cells, calls);
    List<Step> steps = new ArrayList<>(List.<Step>of(FoldFits::validate));
    IntStream.range(0, InnerFolds.BLOCKS)
        .forEach(
            index ->
                steps.add(
                    (own, branch, config) -> {
                      if (index < own.innerFolds(config)) {
                        own.heldOut(config, index);
                      }
                    }));
    prepare(all, steps);
    List<Tuner> tuners = calls.stream().map(own -> new Tuner(fits.fork(own), objective)).toList();
    List<Integer> each = IntStream.range(0, cells.size()).boxed().toList();
    List<Search> searches = Cores.map(each, i -> tuners.get(i).search(cells.get(i)));
    prepare(uses(searches.stream().map(Search::winner).toList(), calls), List.of(FoldFits::refit));
    return Cores.map(each, i -> tuners.get(i).finish(searches.get(i)));
  }

  private static List<Use> uses(List<List<TrialConfig>> cells, List<Calls> calls) {
    return IntStream.range(0, cells.size())
        .boxed()
        .flatMap(
            i ->
                cells.get(i).stream()
                    .sorted(Comparator.comparingLong(config -> -counts(config)))
                    .map(config -> new Use(config, calls.get(i))))
        .toList();
  }

  /** Heads with larger counts go first, since a small forest, say, is the start of a large one. */
  private static long counts(TrialConfig config) {
    JsonNode head = config.head();
    return head == null
        ? 0
        : head.valueStream().filter(JsonNode::isInt).mapToLong(JsonNode::longValue).sum();
  }

  /**
   * Takes a step for all heads of one branch together, so that its rows are prepared only once.
   * Idle cores take other branches.
   */
  private void prepare(List<Use> uses, List<Step> steps) {
    Map<List<JsonNode>, List<Use>> heads = new LinkedHashMap<>();
    for (Use use : uses) {
      for (List<JsonNode> branch : use.config().branches()) {
        heads.computeIfAbsent(branch, b -> new ArrayList<>()).add(use);
      }
    }
    List<Map.Entry<List<JsonNode>, List<Use>>> branches = List.copyOf(heads.entrySet());
    Cores.forEach(
        steps.size() * branches.size(),
        index -> {
          Map.Entry<List<JsonNode>, List<Use>> branch = branches.get(index % branches.size());
          take(steps.get(index / branches.size()), branch.getKey(), branch.getValue());
        });
  }

  private void take(Step step, List<JsonNode> branch, List<Use> users) {
    FoldFits own = fits.fork(Calls.direct());
    for (Use user : users) {
      try {
        step.take(own.under(user.calls()), branch, user.config());
      } catch (ComponentFailure remembered) {
        // It is thrown again for each trial that needs this fit.
      }
    }
  }

  private Search search(List<TrialConfig> configs) {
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
        if (e.endsCell()) {
          return new Search(configs, trials, null, String.valueOf(e.getMessage()));
        }
      }
    }
    return ran.isEmpty()
        ? new Search(configs, trials, null, "every trial " + trials.get(0).status())
        : new Search(configs, trials, choose(ran), "");
  }

  private Tuned finish(Search search) {
    Learner.Trial best = search.best();
    if (best == null) {
      return new Tuned(search.trials(), null, search.failure(), 0);
    }
    try {
      Learner.Trial whole =
          best.config().learner().complete(fits, best, search.configs(), objective);
      Tuned.Winner winner =
          new Tuned.Winner(
              whole.config(),
              objective.calibrated(whole.finish().get(), validation(whole)),
              whole.validation(),
              best.validation());

      return new Tuned(search.trials(), winner, "", fits.billedNanos());
    } catch (ComponentFailure e) {
      return new Tuned(
          search.trials(), null, (e.endsCell() ? "" : "the refit failed: ") + e.getMessage(), 0);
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

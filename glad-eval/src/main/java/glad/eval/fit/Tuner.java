package glad.eval.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Scores each cell's trials on the fold's validation rows, and refits the best. */
public final class Tuner {
  private final FoldFits fits;
  private final ToDoubleFunction<Sample> loss;

  public Tuner(FoldFits fits, ToDoubleFunction<Sample> loss) {
    this.fits = fits;
    this.loss = loss;
  }

  private record Scored(TrialConfig config, double loss, Supplier<Pipeline> finish) {}

  private record Search(List<Tuned.Trial> trials, @Nullable Scored best, Map<String, Long> bill) {}

  /** Tunes several cells, each given as its trials. Tuning them together changes no result. */
  public List<Tuned> tune(List<List<TrialConfig>> cells) {
    prepare(cells.stream().flatMap(List::stream).toList(), fits::validate);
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
    Scored best = null;
    for (TrialConfig config : configs) {
      try {
        Scored scored = score(config);
        if (!Double.isFinite(scored.loss())) {
          trials.add(new Tuned.Trial(config.parameters(), null, "failed: non-finite loss"));
          continue;
        }
        trials.add(new Tuned.Trial(config.parameters(), scored.loss(), "ok"));
        if (best == null || scored.loss() < best.loss()) {
          best = scored;
        }
      } catch (ComponentFailure e) {
        trials.add(new Tuned.Trial(config.parameters(), null, "failed: " + e.getMessage()));
      }
    }
    return new Search(trials, best, fits.takeBill());
  }

  private Tuned finish(Search search) {
    Scored best = search.best();
    if (best == null) {
      String first = search.trials().get(0).status();
      return new Tuned(search.trials(), null, "every trial " + first, 0);
    }
    try {
      fits.takeBill();
      Tuned.Winner winner = new Tuned.Winner(best.config(), best.finish().get());
      Map<String, Long> bill = fits.takeBill();
      bill.putAll(search.bill());
      long nanos = bill.values().stream().mapToLong(Long::longValue).sum();
      return new Tuned(search.trials(), winner, "", nanos);
    } catch (ComponentFailure e) {
      return new Tuned(search.trials(), null, "the refit failed: " + e.getMessage(), 0);
    }
  }

  private Scored score(TrialConfig config) {
    Learner.Trial trial = config.learner().trial(fits, config);
    Sample validation = Sample.of(fits.fold(), trial.validation(), fits.fold().validationRows());
    return new Scored(config, loss.applyAsDouble(validation), trial.finish());
  }
}

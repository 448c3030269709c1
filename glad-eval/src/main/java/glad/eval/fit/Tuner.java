package glad.eval.fit;

import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.design.Design;
import glad.eval.design.Recipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Scores each cell's trials on the fold's validation rows, and refits the best. */
public final class Tuner {
  private final Workbench bench;
  private final Fold fold;
  private final int[] validationRows;
  private final Design design;

  public Tuner(Workbench bench, Design design) {
    this.bench = bench;
    this.fold = bench.fold();
    this.validationRows = fold.validationRows();
    this.design = design;
  }

  /**
   * A trial that ran.
   *
   * @param finish makes its pipeline, should it win
   */
  private record Scored(Recipe recipe, double loss, Supplier<Pipeline> finish) {}

  private record Search(List<Tuned.Trial> trials, @Nullable Scored best, Map<String, Long> bill) {}

  /** Tunes several cells, each given as its trials. Tuning them together changes no result. */
  public List<Tuned> tune(List<List<Recipe>> cells) {
    prepare(cells.stream().flatMap(List::stream).toList(), bench::validate);
    List<Search> searches = cells.stream().map(this::search).toList();
    List<Recipe> winners = new ArrayList<>();
    for (Search search : searches) {
      if (search.best() != null) {
        winners.add(search.best().recipe());
      }
    }
    prepare(winners, bench::refit);
    return searches.stream().map(this::finish).toList();
  }

  /** Fits all heads of one branch before the next, so that its rows are prepared only once. */
  private void prepare(List<Recipe> recipes, BiConsumer<List<JsonNode>, JsonNode> fit) {
    Map<List<JsonNode>, List<JsonNode>> heads = new LinkedHashMap<>();
    for (Recipe recipe : recipes) {
      for (List<JsonNode> branch : recipe.branches()) {
        heads.computeIfAbsent(branch, b -> new ArrayList<>()).add(head(recipe));
      }
    }
    heads.forEach(
        (branch, configs) -> {
          for (JsonNode head : configs) {
            try {
              fit.accept(branch, head);
            } catch (ComponentFailure remembered) {
              // The bench throws it again for each trial that needs this fit.
            }
          }
        });
  }

  private Search search(List<Recipe> recipes) {
    bench.takeBill();
    List<Tuned.Trial> trials = new ArrayList<>();
    Scored best = null;
    for (Recipe recipe : recipes) {
      try {
        Scored scored = score(recipe);
        if (!Double.isFinite(scored.loss())) {
          trials.add(new Tuned.Trial(recipe.parameters(), null, "failed: non-finite loss"));
          continue;
        }
        trials.add(new Tuned.Trial(recipe.parameters(), scored.loss(), "ok"));
        if (best == null || scored.loss() < best.loss()) {
          best = scored;
        }
      } catch (ComponentFailure e) {
        trials.add(new Tuned.Trial(recipe.parameters(), null, "failed: " + e.getMessage()));
      }
    }
    return new Search(trials, best, bench.takeBill());
  }

  private Tuned finish(Search search) {
    Scored best = search.best();
    if (best == null) {
      String first = search.trials().get(0).status();
      return new Tuned(search.trials(), null, "every trial " + first, 0);
    }
    try {
      bench.takeBill();
      Tuned.Winner winner = new Tuned.Winner(best.recipe(), best.finish().get());
      Map<String, Long> bill = bench.takeBill();
      bill.putAll(search.bill());
      long nanos = bill.values().stream().mapToLong(Long::longValue).sum();
      return new Tuned(search.trials(), winner, "", nanos);
    } catch (ComponentFailure e) {
      return new Tuned(search.trials(), null, "the refit failed: " + e.getMessage(), 0);
    }
  }

  private Scored score(Recipe recipe) {
    return switch (recipe.mode()) {
      case PRIOR -> {
        Answers answers =
            prior(fold.fitRows()).predict(new Batch(fold.panel().windows(validationRows)));
        yield new Scored(recipe, loss(answers), () -> prior(fold.training()));
      }
      case FORECAST -> scoreForecaster(recipe);
      case CONCAT, STACK -> scoreClassifier(recipe);
    };
  }

  private Scored scoreClassifier(Recipe recipe) {
    JsonNode head = head(recipe);
    List<Answers> branches =
        recipe.branches().stream().map(branch -> bench.validate(branch, head)).toList();
    int[] labels = Arrays.stream(validationRows).map(fold.panel()::label).toArray();
    double[] weights = Stacking.weights(branches, labels);
    return new Scored(
        recipe,
        loss(Stacking.combine(branches, weights)),
        () ->
            new Classifier(
                recipe.branches().stream().map(branch -> bench.refit(branch, head)).toList(),
                weights));
  }

  /** A forecaster is not refitted: its validation residuals must stay out of sample. */
  private Scored scoreForecaster(Recipe recipe) {
    MarketPanel panel = (MarketPanel) fold.panel();
    Projector projector = bench.forecaster(recipe.parts().get(0));
    Answers answers = projector.predict(panel.windows(validationRows), false);
    double[] errors = new double[validationRows.length];
    Arrays.setAll(errors, i -> panel.actualClose(validationRows[i]) - answers.close(i));
    Interval interval =
        Interval.of(
            Arrays.stream(validationRows).mapToObj(panel::window).toList(),
            errors,
            design.requireMarket().interval());
    return new Scored(recipe, loss(answers), () -> projector.with(interval));
  }

  private Pipeline prior(int[] rows) {
    return Pipeline.Prior.of(fold.panel().outcomes(rows).classSizes());
  }

  private double loss(Answers answers) {
    return answers.meanLoss(fold.panel(), validationRows);
  }

  private static JsonNode head(Recipe recipe) {
    return Objects.requireNonNull(recipe.head());
  }
}

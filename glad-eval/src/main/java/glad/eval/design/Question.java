package glad.eval.design;

import glad.api.Kind;
import glad.api.target.Target;
import glad.eval.fit.Contender;
import glad.eval.keys.StudyKeys;
import glad.eval.panel.MarketLayout;
import glad.eval.problem.MarketProblem;
import glad.eval.problem.Problem;
import glad.eval.universe.Universe;
import glad.runtime.Catalog;
import glad.runtime.config.Mistakes;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** A study's {@code target}, and the kind of study that it makes. */
record Question(JsonNode json, Target target, MarketProblem problem) {
  static Question of(StudyKeys keys, Catalog catalog) {
    JsonNode json =
        Design.fixed(Kind.TARGET, keys.target(), catalog, new Catalog.Defaults(false, false));
    Target target = catalog.build(Target.class, json, "/target");
    return new Question(json, target, Problems.of(target, keys.costs(), keys.interval()));
  }

  /** Lays it over prices, with a look-back that serves every contender. */
  Design.Market market(
      StudyKeys keys,
      Problem.Defaults usual,
      List<Contender> contenders,
      Catalog catalog,
      Mistakes mistakes) {
    int window = Objects.requireNonNullElse(keys.window(), usual.window());
    int lookBack = Math.max(problem.leastLookBack(window), target.lookBack());
    for (Contender contender : contenders) {
      for (JsonNode part : contender.parts()) {
        lookBack =
            Math.max(
                lookBack,
                mistakes
                    .attempt(
                        () ->
                            contender
                                .ask(part, catalog, built -> built.lookBack().applyAsInt(window))
                                .orElse(0))
                    .orElse(0));
      }
    }
    return new Design.Market(
        problem,
        new MarketLayout(
            window,
            lookBack,
            target,
            json,
            problem,
            mistakes.attempt(() -> keys.universe().toUniverse(catalog)).orElse(Universe.ALL),
            keys.split().toSplit(usual.folds(), usual.validation()),
            keys.per() == StudyKeys.Per.SYMBOL,
            keys.stress(),
            keys.chance()));
  }
}

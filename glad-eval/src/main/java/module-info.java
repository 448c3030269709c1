/** Studies, the runner, verdicts and deployable models. Start at {@link glad.eval.Glad}. */
@org.jspecify.annotations.NullMarked
module glad.eval {
  requires static org.jspecify;
  requires transitive glad.api;
  requires transitive glad.results;
  requires transitive glad.runtime;
  requires glad.problems;

  exports glad.eval;

  opens glad.eval.pretrained to
      glad.runtime;

  uses glad.eval.model.Pages;
  uses glad.eval.result.Publisher;

  provides glad.api.Provider with
      glad.eval.pretrained.Pretrained;
  provides glad.api.Preset with
      glad.eval.pretrained.UsStocks;
}

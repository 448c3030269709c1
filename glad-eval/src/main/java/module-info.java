/** Studies, the runner, verdicts and deployable models. Start at {@link glad.eval.Glad}. */
@org.jspecify.annotations.NullMarked
module glad.eval {
  requires static org.jspecify;
  requires transitive glad.api;
  requires transitive glad.runtime;
  requires de.siegmar.fastcsv;
  requires ejml.core;
  requires ejml.ddense;
  requires java.management;
  requires org.apache.commons.statistics.distribution;

  exports glad.eval;
  exports glad.eval.model;
  exports glad.eval.result;

  opens glad.eval.deploy to
      tools.jackson.databind;
  opens glad.eval.fit to
      tools.jackson.databind;
  opens glad.eval.keys to
      glad.runtime;
  opens glad.eval.pretrained to
      glad.runtime;
  opens glad.eval.store to
      tools.jackson.databind;
  opens glad.eval.universe to
      tools.jackson.databind;

  uses glad.eval.result.Publisher;

  provides glad.api.Provider with
      glad.eval.pretrained.Pretrained;
  provides glad.api.Preset with
      glad.eval.pretrained.UsStocks;
}

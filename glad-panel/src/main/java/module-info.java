/** Reads the files of a study into rows, and cuts those into purged folds. It has no public API. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built later.
module glad.panel {
  requires static org.jspecify;
  requires transitive glad.results;
  requires transitive glad.runtime;
  requires de.siegmar.fastcsv;

  exports glad.eval.cores to
      glad.deploy,
      glad.eval,
      glad.fit,
      glad.problems;
  exports glad.eval.data to
      glad.deploy,
      glad.eval,
      glad.fit,
      glad.problems;
  exports glad.eval.keys to
      glad.deploy,
      glad.eval,
      glad.fit,
      glad.problems;
  exports glad.eval.lookahead to
      glad.eval;
  exports glad.eval.outside to
      glad.deploy,
      glad.eval,
      glad.fit;
  exports glad.eval.panel to
      glad.deploy,
      glad.eval,
      glad.fit,
      glad.problems;
  exports glad.eval.universe to
      glad.deploy,
      glad.eval,
      glad.fit,
      glad.problems;

  opens glad.eval.keys to
      glad.runtime,
      tools.jackson.databind;
  opens glad.eval.universe to
      tools.jackson.databind;
}

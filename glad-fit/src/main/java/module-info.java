/** Computes one cell: tunes an arm on a fold, and predicts its test rows. It has no public API. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built later.
module glad.fit {
  requires static org.jspecify;
  requires transitive glad.panel;
  requires com.github.benmanes.caffeine;
  requires ejml.core;
  requires ejml.ddense;
  requires java.management;

  exports glad.eval.cell to
      glad.deploy,
      glad.eval,
      glad.problems;
  exports glad.eval.explain to
      glad.deploy,
      glad.eval,
      glad.problems;
  exports glad.eval.fit to
      glad.deploy,
      glad.eval,
      glad.problems;
  exports glad.eval.kind to
      glad.deploy,
      glad.eval,
      glad.problems;
  exports glad.eval.kind.classes to
      glad.eval,
      glad.problems;
  exports glad.eval.kind.forecast to
      glad.eval,
      glad.problems;
  exports glad.eval.kind.numbers to
      glad.eval,
      glad.problems;
  exports glad.eval.kind.ranking to
      glad.eval,
      glad.problems;

  opens glad.eval.cell to
      tools.jackson.databind;
  opens glad.eval.fit to
      tools.jackson.databind;
}

/**
 * A fitted arm away from its study: its file, decisions, scores and searches. It has no public API.
 */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The module that it exports to is built later.
module glad.deploy {
  requires static org.jspecify;
  requires transitive glad.fit;

  exports glad.eval.deploy to
      glad.eval,
      glad.problems;
  exports glad.eval.similar to
      glad.eval;

  opens glad.eval.deploy to
      tools.jackson.databind;
  opens glad.eval.watch to
      tools.jackson.databind;
}

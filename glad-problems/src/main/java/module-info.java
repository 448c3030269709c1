/**
 * The kinds of study, with the tables that they write to a run folder, and that folder. It has no
 * public API.
 */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The module that it exports to is built later.
module glad.problems {
  requires static org.jspecify;
  requires transitive glad.deploy;

  exports glad.eval.problem to
      glad.eval;
  exports glad.eval.problem.classes to
      glad.eval;
  exports glad.eval.problem.forecast to
      glad.eval;
  exports glad.eval.problem.numbers to
      glad.eval;
  exports glad.eval.problem.ranking to
      glad.eval;
  exports glad.eval.store to
      glad.eval;
}

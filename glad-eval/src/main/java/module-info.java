/** Studies, the runner, verdicts and deployable models. */
@org.jspecify.annotations.NullMarked
module glad.eval {
  requires static org.jspecify;
  requires transitive glad.api;

  exports glad.eval.result;
}

/** What a run found and what a model answers, as values. A report needs nothing else. */
@org.jspecify.annotations.NullMarked
module glad.results {
  requires static org.jspecify;
  requires transitive glad.api;
  requires de.siegmar.fastcsv;
  requires tools.jackson.core;

  exports glad.eval.model;
  exports glad.eval.result;
}

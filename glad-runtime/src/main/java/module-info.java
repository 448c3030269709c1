/** Plugin discovery, JSON binding, saved state and contract checks. */
@org.jspecify.annotations.NullMarked
module glad.runtime {
  requires static org.jspecify;
  requires transitive glad.api;
  requires transitive tools.jackson.databind;

  exports glad.runtime;

  uses glad.api.Preset;
  uses glad.api.Provider;
}

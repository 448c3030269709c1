/** Plugin discovery, JSON binding, saved state and contract checks. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built later.
module glad.runtime {
  requires static org.jspecify;
  requires transitive glad.api;
  requires transitive tools.jackson.databind;

  // A layer cannot add the JDK's modules, so those that plugins may need are resolved at the start.
  requires java.se;
  requires jdk.unsupported;

  exports glad.runtime;
  exports glad.runtime.check;
  exports glad.runtime.config to
      glad.eval,
      glad.fit,
      glad.panel;
  exports glad.runtime.file to
      glad.cli,
      glad.deploy;
  exports glad.runtime.io to
      glad.cli,
      glad.deploy,
      glad.eval,
      glad.fit,
      glad.panel,
      glad.problems;
  exports glad.runtime.scaffold to
      glad.cli;

  uses glad.api.Preset;
  uses glad.api.Provider;
}

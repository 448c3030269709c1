/** The contract checks as JUnit tests that plugin authors inherit. */
@org.jspecify.annotations.NullMarked
module glad.testkit {
  requires static org.jspecify;
  requires transitive glad.runtime;
  requires transitive org.junit.jupiter.api;

  exports glad.testkit;

  // JUnit calls the inherited test method reflectively.
  opens glad.testkit;
}

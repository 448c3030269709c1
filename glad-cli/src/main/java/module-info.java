/** The {@code glad} command: argument parsing and printing around {@link glad.eval.Glad}. */
@org.jspecify.annotations.NullMarked
module glad.cli {
  requires static org.jspecify;
  requires glad.all;
  requires info.picocli;

  opens glad.cli to
      info.picocli;
}

package glad.cli;

import glad.eval.Progress;
import glad.runtime.file.FileFaults;
import glad.runtime.io.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Where a command draws what it prints. */
final class PageFlag {
  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  private @Nullable Path file;

  /** No other ending is taken, so that a slip of the hand replaces no prices and no model. */
  @Option(names = "--out", paramLabel = "FILE.html", description = "Also draw it as a page.")
  void file(Path page) {
    if (!page.toString().matches("(?is).*\\.html?")) {
      throw new ParameterException(
          Objects.requireNonNull(command).commandLine(),
          "--out is a page, so its name must end in .html; the table goes to standard output");
    }
    file = page;
  }

  void write(Supplier<String> page, Progress progress) {
    if (file == null) {
      return;
    }
    try {
      AtomicFile.write(file, page.get().getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileFaults.writing(file, e);
    }
    progress.note("Page: " + file);
  }
}

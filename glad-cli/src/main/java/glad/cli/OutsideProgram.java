package glad.cli;

import glad.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** A program of the user's that reads a folder of prices and writes a table. No shell runs it. */
record OutsideProgram(List<String> command, double seconds) implements BiConsumer<Path, Path> {
  private static final String PRICES = "{prices}";
  private static final String OUT = "{out}";
  private static final int BYTES_SHOWN = 1500;

  OutsideProgram {
    for (String place : List.of(PRICES, OUT)) {
      if (command.stream().noneMatch(argument -> argument.contains(place))) {
        throw new InputException(
            "the command must have %s among its arguments, as in: glad lookahead prices -- python features.py %s %s"
                .formatted(place, PRICES, OUT));
      }
    }
  }

  @Override
  public void accept(Path prices, Path out) {
    Path log = out.resolveSibling("log.txt");
    List<String> arguments =
        command.stream()
            .map(each -> each.replace(PRICES, prices.toString()).replace(OUT, out.toString()))
            .toList();
    try {
      Process process =
          new ProcessBuilder(arguments)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      Thread onExit = new Thread(() -> end(process));
      Runtime.getRuntime().addShutdownHook(onExit);
      try {
        process.getOutputStream().close();
        if (!process.waitFor((long) (1000 * seconds), TimeUnit.MILLISECONDS)) {
          throw new InputException(
              "the command ran past its time limit; raise --timeout" + lastWords(log));
        }
      } finally {
        end(process);
        Runtime.getRuntime().removeShutdownHook(onExit);
      }
      if (process.exitValue() != 0) {
        throw new InputException("the command exited with " + process.exitValue() + lastWords(log));
      }
    } catch (IOException e) {
      throw new InputException("the command could not be run: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InputException("the command was interrupted", e);
    }
  }

  /** Its children are listed first, since they are no longer its own once it has gone. */
  private static void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
  }

  private static String lastWords(Path log) throws IOException {
    try (InputStream bytes = Files.newInputStream(log)) {
      bytes.skipNBytes(Math.max(0, Files.size(log) - BYTES_SHOWN));
      String text = new String(bytes.readNBytes(BYTES_SHOWN), StandardCharsets.UTF_8).strip();
      return text.isEmpty() ? "" : ". It ended with:\n" + text;
    }
  }
}

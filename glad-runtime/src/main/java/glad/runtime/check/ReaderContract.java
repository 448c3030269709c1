package glad.runtime.check;

import glad.api.InputException;
import glad.api.read.Cases;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.series.Bars;
import glad.api.series.Field;
import glad.runtime.check.Check.Broken;
import glad.runtime.check.Check.Skipped;
import glad.runtime.io.Hashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** A reader with a sample file, whose hash was taken before the first reading. */
record ReaderContract(Reader reader, Path file, String hash) {

  static void addTo(Suite suite) {
    Supplier<Reader> built = suite.builds(Reader.class);
    suite.add("refuses-bad-files", built, ReaderContract::refusesBadFiles);
    Supplier<ReaderContract> read =
        suite.prerequisite("reads-sample", () -> of(built.get(), suite.subject().sample()));
    suite.add("deterministic", read, it -> Expect.repeatable(unused -> it.contents()));
    suite.add("thread-safe", read, it -> Expect.threadSafe(unused -> it.contents()));
    suite.add(
        "inputs-untouched",
        read,
        it -> Expect.that(Hashes.ofFile(it.file).equals(it.hash), "it changed the file"));
  }

  private static ReaderContract of(Reader reader, Sample sample) {
    Path file = sample.file().orElseThrow(() -> new Skipped("no sample file was given"));
    Expect.that(reader.readsPrices(file) || reader.readsCases(file), "it does not claim " + file);
    ReaderContract contract = new ReaderContract(reader, file, Hashes.ofFile(file));
    Expect.that(contract.contents().length > 0, "it found nothing in " + file);
    return contract;
  }

  private double[][] contents() {
    List<double[]> rows = new ArrayList<>();
    if (reader.readsPrices(file)) {
      for (Bars bars : reader.prices(file, ReadOptions.NONE).stretches()) {
        rows.add(Arrays.stream(bars.time()).asDoubleStream().toArray());
        Arrays.stream(Field.values()).forEach(field -> rows.add(bars.column(field).clone()));
      }
    } else {
      Cases cases = reader.cases(file);
      Expect.that(cases.labels().size() == cases.windows().size(), "expected one label per case");
      cases.windows().forEach(window -> rows.add(window.values()));
      Expect.finite(rows.toArray(double[][]::new));
    }
    return rows.toArray(double[][]::new);
  }

  /** Random bytes, no bytes and no file. */
  private static void refusesBadFiles(Reader reader) {
    byte[] noise = new byte[500];
    new SplittableRandom(1).nextBytes(noise);
    try {
      Path file = Files.createTempFile("glad-check", ".bin");
      try {
        refuses(reader, file, "an empty file");
        refuses(reader, Files.write(file, noise), "random bytes");
      } finally {
        Files.deleteIfExists(file);
      }
      refuses(reader, file, "a missing file");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void refuses(Reader reader, Path file, String what) {
    refuses(() -> reader.prices(file, ReadOptions.NONE), file, what);
    refuses(() -> reader.cases(file), file, what);
  }

  private static void refuses(Runnable reading, Path file, String what) {
    try {
      reading.run();
    } catch (InputException e) {
      Expect.that(
          String.valueOf(e.getMessage()).contains(String.valueOf(file.getFileName())),
          "its refusal of " + what + " does not name the file: " + e.getMessage());
      return;
    }
    throw new Broken("it accepted " + what);
  }
}

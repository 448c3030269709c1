package glad.runtime.io;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Words for the failures that the machine causes, which no change to a study would mend. */
public final class Faults {
  private static final int MOST_CAUSES = 20;

  private Faults() {}

  /** The cause and the remedy, if the failure comes from lack of memory or from a library. */
  public static Optional<String> ofMachine(Throwable failure) {
    List<Throwable> causes =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MOST_CAUSES).toList();
    if (causes.stream().anyMatch(OutOfMemoryError.class::isInstance)) {
      return Optional.of(
          "out of memory. Give Java more, as in GLAD_JAVA_OPTS=-Xmx16g, or use fewer --threads or"
              + " less data.");
    }
    if (causes.stream().noneMatch(Faults::isLoading)) {
      return Optional.empty();
    }
    Throwable root = causes.get(causes.size() - 1);
    return Optional.of(
        "a library could not be loaded ("
            + String.valueOf(root.getMessage()).lines().findFirst().orElse("")
            + "). On Linux, native libraries need glibc, which Alpine lacks. They are unpacked into "
            + System.getProperty("java.io.tmpdir")
            + "; if that folder is missing, full or may not hold programs, name another, as in"
            + " GLAD_JAVA_OPTS=-Djava.io.tmpdir=DIR.");
  }

  /** Libraries unpack and load their native code while a class is initialised. */
  private static boolean isLoading(Throwable cause) {
    return cause instanceof UnsatisfiedLinkError || cause instanceof ExceptionInInitializerError;
  }
}

package glad.eval.output;

import glad.eval.result.Publisher;
import glad.eval.result.RunResults;
import glad.eval.store.RunFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Replaces a run's outputs as one set. Until it has finished, its folder holds no results, and the
 * documents that CI reads say so: a process may be ended at any moment, with no chance to tidy up.
 */
public final class OutputSet {
  static final String MANIFEST = "manifest.json";

  private OutputSet() {}

  /** Withdraws an earlier run's word to CI before the data are read, and keeps its results. */
  public static void announce(Path out) {
    if (RunFolder.hasOutputs(out)) {
      try (RunFolder folder = RunFolder.open(out)) {
        unfinished().forEach(folder::write);
      }
    }
  }

  /** Sets the earlier outputs aside, does the work, and then moves in all that it wrote. */
  public static RunResults replace(RunFolder folder, Supplier<RunResults> work) {
    Map<String, String> unfinished = unfinished();
    List<String> names = names().stream().filter(name -> !unfinished.containsKey(name)).toList();
    folder.requireFree(Outputs.FILES);
    unfinished.forEach(folder::write);
    if (Files.exists(folder.path().resolve(MANIFEST))) {
      folder.setAside(names);
    } else {
      folder.remove(names); // What a run left when it was killed while moving its files in.
    }
    RunResults results = folder.together(work);
    folder.dropSetAside(names);
    return results;
  }

  /** Every file that a run may write, first those that mark it as finished. */
  static List<String> names() {
    return Stream.concat(
            Stream.of(MANIFEST, ResultsFile.NAME),
            Outputs.FILES.stream().flatMap(name -> Stream.of(name, name + ".gz")))
        .distinct()
        .toList();
  }

  private static Map<String, String> unfinished() {
    Map<String, String> documents = new TreeMap<>();
    ServiceLoader.load(Publisher.class, Publisher.class.getClassLoader())
        .forEach(publisher -> documents.putAll(publisher.unfinished()));
    return documents;
  }
}

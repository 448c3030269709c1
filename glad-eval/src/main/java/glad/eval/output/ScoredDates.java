package glad.eval.output;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.panel.Fold;
import glad.eval.plan.Plan;
import glad.eval.store.RunFolder;
import glad.runtime.io.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a run folder has ever scored, whatever its studies said.
 *
 * @param scored the latest date of an outcome outside a final run, in ISO; empty if there is none
 * @param opened the same of its final runs
 * @param marks fingerprints of its prices, which renaming, extending or adjusting them leaves alone
 */
record ScoredDates(Path folder, String scored, String opened, Set<Long> marks) {
  private static final String FILE = RunFolder.OWN + "/scored.json";

  /** A mark is whether each of the first bars of a year rose. */
  private static final int MARK_BARS = 48;

  private static final int DEEPEST = 3;
  private static final int MOST_FOLDERS = 5000;

  static ScoredDates read(Path folder) {
    if (!Files.exists(folder.resolve(FILE))) {
      return new ScoredDates(folder, inManifest(folder), "", Set.of());
    }
    JsonNode json = Json.readOwn(folder.resolve(FILE));
    Set<Long> marks = new TreeSet<>();
    json.path("marks").forEach(mark -> marks.add(mark.asLong(0)));
    return new ScoredDates(
        folder, json.path("scored").asString(""), json.path("opened").asString(""), marks);
  }

  /** A folder of an earlier release knows only its last run. */
  private static String inManifest(Path folder) {
    try {
      JsonNode manifest = Json.readOwn(folder.resolve(OutputSet.MANIFEST));
      return manifest.path("openings").asInt(0) > 0
          ? ""
          : latest(
              manifest.path("folds").valueStream().map(fold -> fold.path("testTo").asString("")));
    } catch (InputException noFinishedRun) {
      return "";
    }
  }

  private static String latest(Stream<String> times) {
    return times.map(time -> time.replaceFirst("T.*", "")).max(String::compareTo).orElse("");
  }

  /** The same, once this plan has been scored too. */
  ScoredDates and(Plan plan, boolean opening) {
    String last =
        latest(
            Stream.concat(
                Stream.of(opening ? opened : scored),
                plan.folds().stream()
                    .filter(fold -> fold.panel().timeline().isPresent())
                    .map(ScoredDates::lastOutcome)));
    Set<Long> all = new TreeSet<>(marks);
    plan.data().stretches().forEach(bars -> mark(bars, all));
    return new ScoredDates(folder, opening ? scored : last, opening ? last : opened, all);
  }

  private static String lastOutcome(Fold fold) {
    return TimeScale.DATE.format(fold.timeline().knownAt(fold.testEnd() - 1));
  }

  private static void mark(Bars bars, Set<Long> marks) {
    double[] close = bars.close();
    for (int first = 0; first + MARK_BARS < close.length; ) {
      long rises = 0;
      for (int bar = first; bar < first + MARK_BARS; bar++) {
        rises = 2 * rises + (close[bar + 1] > close[bar] * (1 + 1e-5) ? 1 : 0);
      }
      int year = TimeScale.toDateTime(bars.time()[first]).getYear();
      // Prices that hardly move are alike by chance.
      if (Long.bitCount(rises) > MARK_BARS / 4) {
        marks.add((long) year << MARK_BARS | rises);
      }
      first = bars.countBefore(LocalDate.ofYearDay(year + 1, 1).toEpochDay() * TimeScale.DAY);
    }
  }

  void write(RunFolder held) {
    ObjectNode json = Json.object().put("scored", scored).put("opened", opened);
    json.set("marks", Json.tree(marks));
    held.writeOwn(FILE, json.toString());
  }

  /**
   * The other run folders that scored some of the same prices: those beside this one, and those a
   * few levels below the working folder or the study's.
   */
  List<ScoredDates> neighbours(Path studyFolder) {
    Path own = real(folder);
    Set<Path> folders = new TreeSet<>(below(own.resolveSibling(""), 1));
    folders.addAll(below(real(Path.of("")), DEEPEST));
    folders.addAll(below(real(studyFolder), DEEPEST));
    List<ScoredDates> found = new ArrayList<>();
    for (Path other : folders) {
      try {
        if (!other.equals(own) && Files.isRegularFile(other.resolve(FILE))) {
          found.add(read(other));
        }
      } catch (InputException damaged) {
        // Another folder's damage must not stop this run.
      }
    }
    found.removeIf(other -> Collections.disjoint(other.marks, marks));
    return found;
  }

  private static List<Path> below(Path top, int depth) {
    List<Path> found = new ArrayList<>(List.of(top));
    for (int level = 0, from = 0; level < depth; level++) {
      for (int to = found.size(); from < to && found.size() < MOST_FOLDERS; from++) {
        File[] inside = found.get(from).toFile().listFiles(File::isDirectory);
        if (inside != null && !found.get(from).endsWith(RunFolder.OWN)) {
          Arrays.stream(inside)
              .filter(each -> !each.getName().startsWith("."))
              .sorted()
              .forEach(each -> found.add(real(each.toPath())));
        }
      }
    }
    return found;
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException gone) {
      return path.toAbsolutePath();
    }
  }
}

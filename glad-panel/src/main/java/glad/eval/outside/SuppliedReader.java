package glad.eval.outside;

import glad.api.read.DatedTable;
import glad.eval.keys.PredictionsKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Reads the table of a {@code predictions} arm: a user's own, or a run's {@code predictions.csv}.
 */
public final class SuppliedReader {
  private final PredictionsKeys keys;
  private final TableSource source;
  private final List<String> columns = new ArrayList<>();
  private final Set<String> offered = new TreeSet<>();
  private final Set<String> taken = new TreeSet<>();
  private final Set<String> seeds = new TreeSet<>();
  private final Map<Supplied.Part, TracksBuilder> parts = new HashMap<>();

  private SuppliedReader(PredictionsKeys keys, TableSource source) {
    this.keys = keys;
    this.source = source;
  }

  /**
   * Reads one arm's table.
   *
   * @param classes whether the study is of classes, in which {@code predicted} is not a number
   */
  public static Supplied read(
      PredictionsKeys keys, String key, boolean classes, List<Long> seeds, TableContext study) {
    TableSource source = new TableSource(study, keys, key);
    String name = String.valueOf(source.path().getFileName());
    Path all = source.path().resolveSibling(name.replace("predictions", "probabilities"));
    // With more than two classes, a run's predictions hold only the likeliest one's probability.
    if (classes
        && name.startsWith("predictions.csv")
        && keys.arm() != null
        && Files.isRegularFile(all)) {
      source = new TableSource(study, keys, key, all);
    }
    return new SuppliedReader(keys, source).read(classes, seeds);
  }

  private Supplied read(boolean classes, List<Long> wanted) {
    String hash = source.sha256();
    source.open(table -> add(table, classes));
    source.requireUnchanged(hash);
    if (taken.size() != 1) {
      throw source.fault(
          offered.isEmpty()
              ? "it has no dated row"
              : "\"arm\" and \"head\" must pick one of its arms: " + String.join("; ", offered));
    }
    if (seeds.size() > 1 && !wanted.stream().map(String::valueOf).allMatch(seeds::contains)) {
      throw source.fault(
          "it has the seeds %s, and the study %s; give the study only seeds that it has"
              .formatted(seeds, wanted));
    }
    BarClock clock = source.clock();
    Map<Supplied.Part, Tracks> tracks = new HashMap<>();
    parts.forEach(
        (part, rows) ->
            tracks.put(
                seeds.size() > 1
                    ? part
                    : new Supplied.Part(Supplied.ANY, part.fold(), part.label()),
                source.naming(() -> rows.build(clock::bar))));
    return new Supplied(new TableOrigin(keys.path(), hash, source.reading(), ""), columns, tracks);
  }

  private void add(DatedTable table, boolean classes) {
    List<String> names = table.columns().stream().map(SuppliedReader::canonical).toList();
    int arm = names.indexOf("arm");
    int head = names.indexOf("head");
    int seed = names.indexOf("seed");
    int label = classes ? names.indexOf("class") : -1;
    // A run's rows are all test rows, whichever way that run was split.
    boolean ofRun = arm >= 0 && head >= 0 && seed >= 0;
    int fold = ofRun ? -1 : names.indexOf("fold");
    if (parts.isEmpty()) {
      columns.clear();
      columns.addAll(
          label >= 0
              ? labels(table, label)
              : valueColumns(names, classes, ofRun && hasScores(table, names)));
    }
    int[] places =
        columns.stream()
            .mapToInt(name -> names.indexOf(label >= 0 ? "probability" : name))
            .toArray();
    if (places.length == 0 || Arrays.stream(places).anyMatch(place -> place < 0)) {
      throw source.fault(
          "this study needs a column \"%s\" beside the symbol and time, and there is only %s"
              .formatted(
                  classes ? "probability" : "predicted",
                  table.columns().stream().limit(20).toList()));
    }
    double[] values = new double[places.length];
    table.scan(
        row -> {
          if (!isTaken(arm < 0 ? "" : row.text(arm), head < 0 ? "" : row.text(head))) {
            return;
          }
          String own = label < 0 ? "" : Supplied.PROBABILITY_OF + row.text(label);
          for (int i = 0; i < values.length; i++) {
            String column = columns.get(i);
            values[i] = label < 0 || column.equals(own) ? row.number(places[i]) : Double.NaN;
            if (column.startsWith("probability") && (values[i] < 0 || values[i] > 1)) {
              throw row.fault("a probability lies from 0 to 1, and this is " + row.text(places[i]));
            }
          }
          Supplied.Part part = new Supplied.Part(whole(row, seed), whole(row, fold), own);
          seeds.add(part.seed());
          parts.computeIfAbsent(part, unused -> new TracksBuilder(values.length)).add(row, values);
        });
  }

  /** Our own headers in any case; a class keeps its name. */
  private static String canonical(String header) {
    int own = header.contains("_") ? header.indexOf('_') : header.length();
    return header.substring(0, own).toLowerCase(Locale.ROOT) + header.substring(own);
  }

  private static List<String> labels(DatedTable table, int label) {
    Set<String> labels = new LinkedHashSet<>();
    table.scan(
        row -> {
          if (labels.add(Supplied.PROBABILITY_OF + row.text(label)) && labels.size() > 100) {
            throw row.fault("the column \"class\" has over 100 values");
          }
        });
    return List.copyOf(labels);
  }

  /** Some kinds of study leave their file's scores empty. */
  private static boolean hasScores(DatedTable table, List<String> names) {
    int score = names.indexOf("score");
    boolean[] any = {false};
    if (score >= 0) {
      table.scan(row -> any[0] |= !row.text(score).isEmpty());
    }
    return any[0];
  }

  private static List<String> valueColumns(List<String> names, boolean classes, boolean scored) {
    List<String> found =
        new ArrayList<>(
            Patterns.matching(
                classes
                    ? List.of("probability", Supplied.PROBABILITY_OF + "*")
                    : List.of("predicted"),
                names));
    if (!found.isEmpty() && scored) {
      found.add("score");
    }
    return found;
  }

  private boolean isTaken(String arm, String head) {
    String both = (arm + " " + head).strip();
    offered.add(both.isEmpty() ? "none is named" : both);
    boolean matches =
        (keys.arm() == null || keys.arm().equals(arm))
            && (keys.head() == null || keys.head().equals(head));
    if (matches) {
      taken.add(both);
    }
    return matches && taken.size() == 1;
  }

  private static String whole(DatedTable.Row row, int column) {
    if (column < 0) {
      return Supplied.ANY;
    }
    String text = row.text(column).replaceFirst("\\.0$", "");
    if (!text.matches("-?\\d{1,19}")) {
      throw row.fault("a seed or fold must be a whole number");
    }
    return text;
  }
}

package glad.eval.outside;

import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.keys.PredictionsKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the table of a {@code predictions} arm: a user's own, or a run's {@code predictions.csv}.
 */
public final class SuppliedReader {
  /**
   * Columns that are never taken for the prediction unasked. A predicted class is no probability,
   * nor a probability a number.
   */
  private static final Pattern NO_PREDICTION =
      Pattern.compile(
          "(?i)|fold|seed|arm|head|role|class|actual|outcome|y|y_true|label\\d*|target|index|.*-(lo|hi)-[\\d.]+|predicted|probability");

  /** The column that marks what {@code glad predict} printed. */
  private static final String IN_TRAINING = "in_training";

  private final PredictionsKeys keys;
  private final TableSource source;
  private final List<String> columns = new ArrayList<>();
  private final Set<String> offered = new TreeSet<>();
  private final Set<String> taken = new TreeSet<>();
  private final Set<String> seeds = new TreeSet<>();
  private final Map<Supplied.Part, TracksBuilder> parts = new HashMap<>();

  private String remark = "";

  private SuppliedReader(PredictionsKeys keys, TableSource source) {
    this.keys = keys;
    this.source = source;
  }

  /**
   * Reads one arm's table.
   *
   * @param classes whether the study is of classes, in which {@code predicted} is not a number
   * @param horizon the step to take, where a decision has a row for each step ahead
   */
  public static Supplied read(
      PredictionsKeys keys,
      String key,
      boolean classes,
      int horizon,
      List<Long> seeds,
      TableContext study) {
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
    return new SuppliedReader(keys, source).read(classes, horizon, seeds);
  }

  private Supplied read(boolean classes, int horizon, List<Long> wanted) {
    String hash = source.sha256();
    Set<String> sentences = source.open(name -> false, table -> add(table, classes));
    sentences.add(remark);
    source.requireUnchanged(hash);
    if (parts.isEmpty() && taken.size() == 1) {
      throw source.fault("its model was trained on every row. Fit it --until the first test date.");
    }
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
    Set<String> symbols = new HashSet<>();
    parts.forEach(
        (part, rows) -> {
          Tracks built =
              source.naming(
                  () ->
                      onBars(
                          rows.datesOnly(),
                          rows.build(source.study().symbols(), horizon, clock::bar)));
          symbols.addAll(built.symbols());
          tracks.put(
              seeds.size() > 1 ? part : new Supplied.Part(Supplied.ANY, part.fold(), part.label()),
              built);
        });
    return new Supplied(source.origin(hash, sentences, symbols), columns, tracks);
  }

  /**
   * An Asian market's days, written in UTC, run from Sunday to Thursday. Taken as they stand, four
   * predictions in five would be scored on the day before they were made.
   */
  private Tracks onBars(boolean datesOnly, Tracks tracks) {
    long[] met = new long[2];
    for (Bars bars : source.study().stretches()) {
      for (long time : tracks.of(bars.symbol()).time()) {
        for (int days = 0; days < 2; days++) {
          met[days] += Arrays.binarySearch(bars.time(), time + days * TimeScale.DAY) >= 0 ? 1 : 0;
        }
      }
    }
    if (source.study().scale() != TimeScale.DATE || met[1] < 1.1 * met[0] + 5) {
      return tracks;
    }
    if (datesOnly) {
      throw new InputException(
          "its dates fall on the days before the bars, as dates taken in UTC do. Write the market's own dates.");
    }
    return tracks.later(TimeScale.DAY);
  }

  private void add(DatedTable table, boolean classes) {
    List<String> names = names(table, classes);
    int arm = names.indexOf("arm");
    int head = names.indexOf("head");
    int seed = names.indexOf("seed");
    int label = classes ? names.indexOf("class") : -1;
    // A run's rows are all test rows, whichever way that run was split.
    boolean ofRun = arm >= 0 && head >= 0 && seed >= 0;
    int inTraining = names.indexOf(IN_TRAINING);
    int fold = ofRun ? -1 : names.indexOf("fold");
    if (parts.isEmpty()) {
      columns.clear();
      columns.addAll(
          label >= 0
              ? labels(table, label)
              : valueColumns(
                  names, classes, (ofRun || inTraining >= 0) && hasScores(table, names)));
      if (label < 0 && !columns.isEmpty() && names.contains(Supplied.ACTUAL)) {
        columns.add(Supplied.ACTUAL);
      }
    }
    int[] places =
        columns.stream()
            .mapToInt(name -> names.indexOf(label >= 0 ? "probability" : name))
            .toArray();
    if (places.length == 0 || Arrays.stream(places).anyMatch(place -> place < 0)) {
      throw source.fault(
          "this study needs a column \"%s\" beside the symbol and time, and there is only %s. To name it, add \"columns\": {\"predicted\": \"NAME\"} to %s."
              .formatted(
                  classes ? "probability" : "predicted",
                  table.columns().stream().limit(20).toList(),
                  source.key()));
    }
    double[] values = new double[places.length];
    table.scan(
        row -> {
          if (!isTaken(arm < 0 ? "" : row.text(arm), head < 0 ? "" : row.text(head))) {
            return;
          }
          if (inTraining >= 0 && row.text(inTraining).equalsIgnoreCase("true")) {
            remark = "Its rows with in_training are no forecasts, and are left out.";
            return;
          }
          String own = label < 0 ? "" : Supplied.PROBABILITY_OF + row.text(label);
          for (int i = 0; i < values.length; i++) {
            String column = columns.get(i);
            if (classes && column.equals(Supplied.ACTUAL)) {
              values[i] = Supplied.code(row.text(places[i]));
              continue;
            }
            values[i] = label < 0 || column.equals(own) ? row.number(places[i]) : Double.NaN;
            if (column.startsWith("probability") && (values[i] < 0 || values[i] > 1)) {
              throw row.fault("a probability lies from 0 to 1, and this is " + row.text(places[i]));
            }
          }
          Supplied.Part part =
              new Supplied.Part(TableSource.whole(row, seed), TableSource.whole(row, fold), own);
          seeds.add(part.seed());
          parts.computeIfAbsent(part, unused -> new TracksBuilder(values.length)).add(row, values);
        });
  }

  /** The headers, with ours in the place of those that the study names or the table implies. */
  private List<String> names(DatedTable table, boolean classes) {
    List<String> given = table.columns();
    List<String> names = new ArrayList<>(given.stream().map(SuppliedReader::canonical).toList());
    String own = classes ? "probability" : "predicted";
    // A model prints volatility a year as predicted, and the outcome's own unit beside it.
    if (names.contains("log_ratio") && names.contains("lift")) {
      Collections.replaceAll(names, "predicted", "");
      Collections.replaceAll(names, "log_ratio", "predicted");
      Collections.replaceAll(names, "lift", "score");
    }
    // Nixtla's forecasts stand beside the y that they forecast.
    if (!names.contains(Supplied.ACTUAL)) {
      boolean forecasts = names.contains("y") && table.timeSource().startsWith("\"cutoff\"");
      Collections.replaceAll(names, forecasts ? "y" : "outcome", Supplied.ACTUAL);
    }
    for (String role : keys.ownRoles()) {
      String header = keys.header(role).orElse(null);
      String name = role.equals(Supplied.ACTUAL) ? role : own;
      if (header != null) {
        Collections.replaceAll(names, name, "");
        if (!header.equalsIgnoreCase("none")) {
          names.set(place(given, header), name);
        }
      }
    }
    List<String> others =
        names.stream().filter(name -> !NO_PREDICTION.matcher(name).matches()).toList();
    if (others.size() == 1 && valueColumns(names, classes, false).isEmpty()) {
      remark = "The prediction is \"%s\".".formatted(given.get(names.indexOf(others.get(0))));
      Collections.replaceAll(names, others.get(0), own);
    }
    return names;
  }

  private int place(List<String> headers, String header) {
    return IntStream.concat(
            IntStream.of(headers.indexOf(header)).filter(place -> place >= 0),
            IntStream.range(0, headers.size()).filter(i -> headers.get(i).equalsIgnoreCase(header)))
        .findFirst()
        .orElseThrow(
            () ->
                source.fault(
                    "it has no header \"%s\" beside the symbol and time, only %s"
                        .formatted(header, headers.stream().limit(20).toList())));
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
    return score >= 0 && table.anyRow(row -> !row.text(score).isEmpty());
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
}

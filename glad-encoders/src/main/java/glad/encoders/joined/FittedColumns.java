package glad.encoders.joined;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Columns with their gaps filled by the training mean. So that "unknown" stays apart from
 * "average", a flag follows for each different pattern of gaps in the training rows.
 *
 * @param means NaN for a column with no training value, which then stays 0
 * @param flagged the first column with each pattern of gaps
 */
record FittedColumns(
    Columns.Config config, List<String> names, double[] means, int[] flagged, List<String> flat)
    implements FittedEncoder {

  /** Heads square their inputs in float32. */
  private static final double LARGEST = 1e18;

  static FittedColumns fit(Columns.Config config, List<Window> windows) {
    List<String> names = ((MarketWindow) windows.get(0)).joinedNames(config.of());
    int width = names.size();
    BitSet[] gaps = Stream.generate(BitSet::new).limit(width).toArray(BitSet[]::new);
    BitSet varying = new BitSet();
    double[] means = new double[width];
    int[] counts = new int[width];
    for (int row = 0; row < windows.size(); row++) {
      double[] values = config.read((MarketWindow) windows.get(row));
      for (int column = 0; column < width; column++) {
        if (Double.isNaN(values[column])) {
          gaps[column].set(row);
        } else {
          double step = bounded(values[column]) - means[column];
          if (step != 0 && counts[column] > 0) {
            varying.set(column);
          }
          means[column] += step / ++counts[column];
        }
      }
    }
    IntStream.range(0, width).filter(i -> counts[i] == 0).forEach(i -> means[i] = Double.NaN);
    Set<BitSet> patterns = new HashSet<>(Set.of(new BitSet()));
    return new FittedColumns(
        config,
        names,
        means,
        IntStream.range(0, width).filter(i -> counts[i] > 0 && patterns.add(gaps[i])).toArray(),
        IntStream.range(0, width).filter(i -> !varying.get(i)).mapToObj(names::get).toList());
  }

  static FittedColumns restore(Columns.Config config, State state) {
    List<String> names = List.of(state.text("names").split("\0", -1));
    return new FittedColumns(
        config, names, state.doubles("means"), state.ints("flagged"), List.of());
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    return Embeddings.wrap(
        windows.stream().map(window -> filled((MarketWindow) window)).toArray(float[][]::new),
        means.length + flagged.length);
  }

  private float[] filled(MarketWindow window) {
    double[] values = config.read(window);
    float[] row = new float[means.length + flagged.length];
    for (int column = 0; column < means.length; column++) {
      if (!Double.isNaN(means[column])) {
        row[column] =
            (float) (Double.isNaN(values[column]) ? means[column] : bounded(values[column]));
      }
    }
    for (int flag = 0; flag < flagged.length; flag++) {
      row[means.length + flag] = Double.isNaN(values[flagged[flag]]) ? 1 : 0;
    }
    return row;
  }

  private static double bounded(double value) {
    return Math.max(-LARGEST, Math.min(LARGEST, value));
  }

  @Override
  public List<String> columnNames() {
    List<String> all = new ArrayList<>(names);
    IntStream.of(flagged).forEach(column -> all.add(names.get(column) + " unknown"));
    return all;
  }

  @Override
  public boolean needsPeers() {
    return config.scale() == Columns.Scale.RANK;
  }

  @Override
  public State state() {
    return State.builder()
        .put("names", String.join("\0", names))
        .put("means", means)
        .put("flagged", flagged)
        .build();
  }

  @Override
  public Description describe() {
    String warning =
        "these columns are empty or constant in a fold's training rows, so they add nothing: "
            + String.join(", ", flat.subList(0, Math.min(5, flat.size())))
            + (flat.size() > 5 ? " and " + (flat.size() - 5) + " more." : ".")
            + (needsPeers() ? " A rank needs symbols that differ on the same date." : "");
    return new Description(
        Map.of("columns", Integer.toString(names.size())),
        List.of(),
        List.of(),
        flat.isEmpty() ? List.of() : List.of(warning));
  }
}

package glad.eval.panel;

import glad.api.InputException;
import glad.api.read.Cases;
import glad.api.series.Outcomes;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.eval.data.Dataset;
import glad.eval.data.Snapshots;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One set of labelled cases: the training file's rows, then the test file's. */
public record CasePanel(Dataset.CaseSet set, WindowShape shape, List<String> classes, int[] labels)
    implements Panel {

  static CasePanel of(Dataset.CaseSet set) {
    List<String> labels =
        Stream.concat(set.train().labels().stream(), set.test().labels().stream()).toList();
    List<String> classes = labels.stream().distinct().sorted(Cases.CLASS_ORDER).toList();
    if (set.train().labels().stream().distinct().count() < 2) {
      throw new InputException(set.name() + ": the training file needs at least two classes");
    }
    IntSummaryStatistics lengths =
        set.train().windows().stream().mapToInt(Window::length).summaryStatistics();
    List<String> channels =
        IntStream.rangeClosed(1, set.train().windows().get(0).channels())
            .mapToObj(channel -> "channel-" + channel)
            .toList();
    return new CasePanel(
        set,
        new WindowShape(lengths.getMax(), lengths.getMin(), channels, false),
        classes,
        labels.stream().mapToInt(classes::indexOf).toArray());
  }

  /** The set's fixed split, with stratified validation rows inside the training file. */
  Fold fold(double validationShare, int mostRows) {
    int[] training = Fold.thin(IntStream.range(0, trainSize()).toArray(), mostRows);
    Outcomes.Split tuning = outcomes(training).holdOut(validationShare);
    if (tuning.held().length == 0) {
      throw new InputException(
          set.name() + ": tuning needs a class with at least two training cases");
    }
    return new Fold(
        this,
        1,
        new Span(0, 0, 0),
        training,
        trainSize(),
        tuning,
        Optional.empty(),
        trainSize(),
        labels.length);
  }

  @Override
  public String name() {
    return set.name();
  }

  @Override
  public List<String> symbols() {
    return List.of(set.name());
  }

  @Override
  public int symbolOf(int row) {
    return 0;
  }

  @Override
  public Window window(int row) {
    return row < trainSize()
        ? set.train().windows().get(row)
        : set.test().windows().get(row - trainSize());
  }

  @Override
  public String time(int row) {
    return Integer.toString(1 + (row < trainSize() ? row : row - trainSize()));
  }

  @Override
  public double outcome(int row) {
    return labels[row];
  }

  @Override
  public String outcomeText(int row) {
    return classes.get(labels[row]);
  }

  @Override
  public IntFunction<String> outcomeGroups(int[] rows) {
    return this::outcomeText;
  }

  @Override
  public String date(int row) {
    return "";
  }

  @Override
  public long[] dates(int... rows) {
    return new long[0];
  }

  @Override
  public long knownAt(int row) {
    return Long.MIN_VALUE;
  }

  @Override
  public List<Outcomes.Split> innerFolds(Fold fold) {
    return List.of();
  }

  @Override
  public boolean refitsEncoders() {
    return true;
  }

  @Override
  public int[] unthinnedFitRows(Fold fold) {
    return fold.fitRows();
  }

  @Override
  public double[] covariates(Window window) {
    return new double[0];
  }

  @Override
  public List<Window> testWindows(Fold fold) {
    return windows(fold.testRows());
  }

  @Override
  public Outcomes outcomes(int[] rows) {
    return Outcomes.ofClasses(Arrays.stream(rows).map(this::label).toArray(), classes.size());
  }

  @Override
  public String hashBefore(long time) {
    return Snapshots.hash(Snapshots.of(set));
  }

  @Override
  public CasePanel withFlippedLabels(Fold fold) {
    int[] flipped = labels.clone();
    for (int row = trainSize(); row < flipped.length; row++) {
      flipped[row] = (flipped[row] + 1) % classes.size();
    }
    return new CasePanel(set, shape, classes, flipped);
  }

  private int trainSize() {
    return set.train().windows().size();
  }

  @Override
  public String describe(Window window, int index) {
    return "test case " + (index + 1);
  }
}

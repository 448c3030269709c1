package glad.eval.panel;

import glad.api.InputException;
import glad.api.series.TimeScale;
import glad.eval.keys.Split;
import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Resolves a study's split to dates, and says what is missing if the data are too short. */
public final class Folds {
  private static final int FEWEST_FIT_ROWS = 30;
  private static final int FEWEST_VALIDATION_ROWS = 10;

  private final Rules rules;
  private final int mostRows;
  private final Timeline panel;
  private final long[] dates;

  /**
   * What a study fixes about its folds.
   *
   * @param lookBack the bars that every window may read
   * @param warmUp the bars before the first window, whatever the arms and the horizon
   * @param lead how many bars before a holdout's first test bar its first test decision falls
   */
  public record Rules(Split split, int window, int lookBack, int warmUp, int lead) {}

  public Folds(Rules rules, int mostRows, Timeline panel) {
    this.rules = rules;
    this.mostRows = mostRows;
    this.panel = panel;
    this.dates = panel.calendar();
  }

  /** Every fold that has test rows. */
  public List<Fold> all() {
    if (dates.length == 0) {
      throw tooLittleData("no bar is inside the universe");
    }
    List<Fold> folds = new ArrayList<>();
    long[] edges = testEdges();
    for (int i = 0; i + 1 < edges.length; i++) {
      Fold fold = fold(folds.size() + 1, edges[i], edges[i + 1]);
      if (fold.testSize() > 0) {
        folds.add(requireEnough(fold));
      }
    }
    if (folds.isEmpty()) {
      throw tooLittleData("no labelled window falls in a test period");
    }
    return folds;
  }

  /** The fold that a deployed model trains on: every outcome known before {@code until}. */
  public Fold until(long until) {
    Fold fold = fold(1, until, until);
    if (!isEnough(fold)) {
      throw new InputException(
          "too little data: fitting needs about %d bars, but %d come before that date.%s"
              .formatted(
                  rules.warmUp() + trainingBars(),
                  Arrays.stream(dates).filter(date -> date < until).count(),
                  leftOut()));
    }
    return fold;
  }

  private Fold fold(int number, long testFrom, long testTo) {
    long trainFrom =
        rules.split() instanceof Split.WalkForward walk && walk.keep() != null
            ? TimeScale.toTime(TimeScale.toDateTime(testFrom).minus(walk.keep()))
            : Long.MIN_VALUE;
    Span span = new Span(trainFrom, testFrom, testTo);
    return panel.fold(number, span, rules.split().validation(), mostRows);
  }

  /** Each test period's first time, then the end of the last. The horizon never moves them. */
  private long[] testEdges() {
    if (rules.split() instanceof Split.Holdout holdout) {
      int trainBars = (int) (dates.length * holdout.train());
      int first = trainBars - rules.lead();
      return new long[] {dates[Math.max(0, first)], Long.MAX_VALUE};
    }
    Split.WalkForward walk = (Split.WalkForward) rules.split();
    LocalDate start = walk.start();
    if (start != null && walk.every() != null) {
      return calendarEdges(start, walk.every());
    }
    int first =
        start == null
            ? rules.warmUp() + (dates.length - rules.warmUp()) / (walk.folds() + 1)
            : datesBefore(start);
    if (first < 0 || dates.length - first < walk.folds()) {
      throw tooLittleData("there are not enough dates for the test periods");
    }
    long[] edges = new long[walk.folds() + 1];
    for (int fold = 0; fold < walk.folds(); fold++) {
      edges[fold] = dates[first + (int) ((long) fold * (dates.length - first) / walk.folds())];
    }
    edges[walk.folds()] = Long.MAX_VALUE;
    return edges;
  }

  private long[] calendarEdges(LocalDate start, Period every) {
    List<Long> edges = new ArrayList<>();
    do {
      if (edges.size() > Split.MOST_FOLDS) {
        throw new InputException(
            "/split/every: %s makes over %d folds; lengthen it".formatted(every, Split.MOST_FOLDS));
      }
      edges.add(TimeScale.toTime(start.plus(every.multipliedBy(edges.size())).atStartOfDay()));
    } while (edges.get(edges.size() - 1) <= dates[dates.length - 1]);
    return edges.stream().mapToLong(Long::longValue).toArray();
  }

  private int datesBefore(LocalDate date) {
    long time = TimeScale.toTime(date.atStartOfDay());
    return (int) Arrays.stream(dates).filter(each -> each < time).count();
  }

  /** The bars after the warm-up that give one symbol enough rows, both purges included. */
  private int trainingBars() {
    double share = rules.split().validation();
    int horizon = panel.horizon();
    double rows =
        Math.max((FEWEST_FIT_ROWS + horizon) / (1 - share), FEWEST_VALIDATION_ROWS / share);
    return (int) Math.ceil(rows) + horizon + rules.lookBack() - 1 - rules.warmUp();
  }

  /** Whether it has the rows to fit on and to validate on. */
  public static boolean isEnough(Fold fold) {
    return fold.tuning().fit().length >= FEWEST_FIT_ROWS
        && fold.tuning().held().length >= FEWEST_VALIDATION_ROWS;
  }

  private Fold requireEnough(Fold fold) {
    if (!isEnough(fold)) {
      Span span = fold.span();
      Span unlimited = new Span(Long.MIN_VALUE, span.testFrom(), span.testTo());
      if (isEnough(panel.fold(fold.number(), unlimited, rules.split().validation(), mostRows))) {
        throw new InputException(
            "/split/keep: fold %d keeps %d training rows, and needs about %d; lengthen it"
                .formatted(fold.number(), fold.training().length, trainingBars()));
      }
      throw tooLittleData(
          "fold %d would fit on %d rows and validate on %d, and needs %d and %d"
              .formatted(
                  fold.number(),
                  fold.tuning().fit().length,
                  fold.tuning().held().length,
                  FEWEST_FIT_ROWS,
                  FEWEST_VALIDATION_ROWS));
    }
    return fold;
  }

  private InputException tooLittleData(String symptom) {
    int beforeTest = rules.warmUp() + trainingBars();
    String need;
    String remedy;
    if (rules.split() instanceof Split.WalkForward walk && walk.start() != null) {
      need =
          "%d bars before %s and some after it; there are %d before and %d after"
              .formatted(
                  beforeTest,
                  walk.start(),
                  datesBefore(walk.start()),
                  dates.length - datesBefore(walk.start()));
      remedy = "move /split/start";
    } else if (rules.split() instanceof Split.WalkForward walk) {
      int bars = rules.warmUp() + (walk.folds() + 1) * trainingBars();
      need = "%d bars; there are %d".formatted(bars, dates.length);
      remedy = "lower /split/folds (%d)".formatted(walk.folds());
    } else {
      double train = ((Split.Holdout) rules.split()).train();
      need = "%d bars; there are %d".formatted((int) (beforeTest / train) + 2, dates.length);
      remedy = "raise /split/train";
    }
    List<String> remedies = new ArrayList<>(List.of(remedy));
    if (panel.horizon() > 1) {
      remedies.add("lower /target/horizon (%d)".formatted(panel.horizon()));
    }
    if (rules.lookBack() <= rules.window() + 1) {
      remedies.add("lower /window (%d)".formatted(rules.window()));
    }

    return new InputException(
        ("too little data%s: this study needs about %s (%s). Each window looks back %d bars%s."
                + " Add history, or %s.%s")
            .formatted(
                panel.symbols().size() == 1 ? " in " + panel.symbols().get(0) : "",
                need,
                symptom,
                rules.lookBack(),
                panel.hasHoles() ? ", and starts afresh after each long hole in the data" : "",
                String.join(", or ", remedies),
                leftOut()));
  }

  private String leftOut() {
    return (" " + panel.leftOut()).stripTrailing();
  }
}

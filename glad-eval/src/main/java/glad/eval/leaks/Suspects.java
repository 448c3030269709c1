package glad.eval.leaks;

import glad.api.series.Joined;
import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Link;
import glad.eval.fit.Predictions;
import glad.eval.fit.SuppliedLearner;
import glad.eval.leaks.LeakScreen.Excess;
import glad.eval.outside.Outside;
import glad.eval.plan.OutsideInputs;
import glad.eval.plan.Plan;
import glad.eval.plan.TestRows;
import glad.eval.problem.FinishedRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The arms whose outside inputs know more than honest ones can. An arm is suspect if one of its
 * inputs, or that input's gaps, is surely past the target's limit; or if its own predictions are
 * past it, either surely or in an arm that would otherwise be a benefit.
 */
public final class Suspects {
  private static final int MOST_ROWS = 100_000;
  private static final int FEWEST_ROWS = 10_000;
  private static final int MOST_VALUES = 4_000_000;

  /** A column, channel or file, as sentences name it, with why it is suspect; else empty text. */
  public record Input(String name, String doubt) {}

  private final Plan plan;
  private final Map<String, List<String>> inputsByArm = new LinkedHashMap<>();
  private final Map<String, Input> inputs = new LinkedHashMap<>();
  private final Map<String, Doubt> ofPredictions = new LinkedHashMap<>();
  private @Nullable TestRows rows;
  private @Nullable LeakScreen screen;

  private record Doubt(String sentence, boolean sure) {}

  /** Screens the inputs, which needs no arm to be fitted. */
  public Suspects(Plan plan) {
    this.plan = plan;
    Outside outside = plan.data().outside();
    OutsideInputs named = new OutsideInputs(plan.design(), plan.catalog());
    for (Contender contender : plan.design().firstOfEachArm().stream().skip(1).toList()) {
      List<String> own = new ArrayList<>();
      if (contender.arm().learner() instanceof SuppliedLearner supplied) {
        own.add(file(supplied));
      } else {
        plan.design().data().channels().forEach(channel -> own.add(channel(channel)));
        outside.names(named.patterns(contender)).forEach(name -> own.add(column(name)));
      }
      if (!own.isEmpty()) {
        inputsByArm.put(contender.name(), own);
      }
    }
    if (!inputsByArm.isEmpty()) {
      screenInputs(outside, named.givens());
    }
  }

  /** Screens the inputs, and the predictions of the arms that read them. */
  public static Suspects of(Plan plan, FinishedRun run) {
    Suspects suspects = new Suspects(plan);
    run.problem()
        .scoring()
        .link()
        .ifPresent(
            link ->
                run.contenders().stream()
                    .filter(each -> suspects.inputsByArm.containsKey(each.name()))
                    .forEach(each -> suspects.screenPredictions(each, run, link)));
    return suspects;
  }

  private static String file(SuppliedLearner supplied) {
    return "the file of \"" + supplied.arm() + "\"";
  }

  private static String channel(String name) {
    return "channel \"" + name + "\"";
  }

  private static String column(String name) {
    return "column \"" + name + "\"";
  }

  private void screenInputs(Outside outside, List<SuppliedLearner> files) {
    Joined.Selection all = new Joined.Selection(List.of("*"), false);
    List<String> columns = outside.names(all.patterns());
    int most = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, MOST_VALUES / (columns.size() + 1)));
    TestRows sample = TestRows.of(plan.folds(), most);
    rows = sample;
    screen = new LeakScreen(plan, sample);
    double[][] joined =
        sample.rows().stream()
            .map(row -> outside.inFold(row.fold().number()).values(all, row.bars(), row.bar()))
            .toArray(double[][]::new);
    for (int i = 0; i < columns.size(); i++) {
      int at = i;
      screenInput(
          column(columns.get(i)), Arrays.stream(joined).mapToDouble(row -> row[at]).toArray());
    }
    for (String name : plan.design().data().channels()) {
      screenInput(
          channel(name),
          sample.column(row -> Objects.requireNonNull(row.bars().extras().get(name))[row.bar()]));
    }
    for (SuppliedLearner supplied : files) {
      screenInput(
          file(supplied),
          sample.byFold(
              fold -> {
                SuppliedLearner.Rows own = supplied.rows(fold, plan.design().seeds().get(0));
                return row -> own.signal(row.bars(), row.bar());
              }));
    }
  }

  private void screenInput(String name, double[] values) {
    LeakScreen leaks = Objects.requireNonNull(screen);
    String doubt =
        leaks
            .ofInput(values)
            .map(excess -> sentence(name + " has", excess, "each value was known at its stamp"))
            .or(
                () ->
                    leaks
                        .ofGaps(values)
                        .map(
                            excess ->
                                sentence(
                                    "the gaps in " + name + " have",
                                    excess,
                                    "no row was left out for what followed it")))
            .orElse("");
    inputs.put(name, new Input(name, doubt));
  }

  private void screenPredictions(Contender contender, FinishedRun run, Link link) {
    List<Cell> cells = run.firstSeed(contender);
    double[] levels =
        Objects.requireNonNull(rows)
            .byFold(
                fold ->
                    cells.stream()
                        .filter(cell -> cell.fold().equals(fold))
                        .findFirst()
                        .map(cell -> levels(run.result(cell).test(), link))
                        .orElse(row -> Double.NaN));
    Objects.requireNonNull(screen)
        .ofPredictions(levels)
        .map(
            excess ->
                new Doubt(
                    sentence(
                        "its predictions have", excess, "its inputs were made from the past alone"),
                    excess.sure()))
        .ifPresent(
            doubt -> ofPredictions.merge(contender.name(), doubt, (a, b) -> a.sure() ? a : b));
  }

  /** Of several classes, how much likelier the last is than the first. */
  private static ToDoubleFunction<TestRows.Row> levels(Predictions predictions, Link link) {
    double[] levels = link.levels(predictions);
    int outputs = link.outputs(predictions);
    return row -> {
      int first = (row.row() - row.fold().testStart()) * outputs;
      return levels[first + outputs - 1] - (outputs > 1 ? levels[first] : 0);
    };
  }

  private static String sentence(String subject, Excess excess, String check) {
    return String.format(
        Locale.ROOT,
        "%s a correlation of %.2f with %s, beyond what the prices show, where honest inputs stay"
            + " below %s. Check that %s.",
        subject,
        excess.correlation(),
        excess.future(),
        excess.limit(),
        check);
  }

  /** Every outside input that some arm reads. */
  public List<Input> inputs() {
    return List.copyOf(inputs.values());
  }

  /** Whether every arm that reads this input is trusted. */
  public boolean isTrusted(Input input) {
    return inputsByArm.entrySet().stream()
        .filter(arm -> arm.getValue().contains(input.name()))
        .allMatch(arm -> isTrusted(arm.getKey()));
  }

  public boolean hasInputs(String arm) {
    return inputsByArm.containsKey(arm);
  }

  /** Whether the study vouches for all that this arm reads, here or in other arms. */
  public boolean isTrusted(String arm) {
    return hasInputs(arm) && untrusted(arm).isEmpty();
  }

  private List<String> untrusted(String arm) {
    List<String> own = new ArrayList<>(inputsByArm.getOrDefault(arm, List.of()));
    plan.design().arms().stream()
        .filter(each -> each.trusted())
        .forEach(each -> own.removeAll(inputsByArm.getOrDefault(each.name(), List.of())));
    return own;
  }

  /**
   * Why an arm is suspect and what to check, starting in lower case; empty if it is not.
   *
   * @param benefit whether it would otherwise be one
   */
  public Optional<String> doubt(String arm, boolean benefit) {
    List<String> own = untrusted(arm);
    return own.stream()
        .map(name -> Objects.requireNonNull(inputs.get(name)).doubt())
        .filter(doubt -> !doubt.isEmpty())
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(ofPredictions.get(arm))
                    .filter(doubt -> !own.isEmpty() && (benefit || doubt.sure()))
                    .map(Doubt::sentence));
  }
}

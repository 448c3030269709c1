package glad.report.sheet;

import glad.eval.model.ModelInfo;
import glad.eval.model.Scorecard;
import glad.eval.model.Scorecard.Period;
import glad.eval.result.StudyKind;
import glad.report.content.Figures;
import glad.report.content.Text;
import glad.report.content.TextTable;
import glad.report.content.TextTable.Cell;
import glad.report.content.TextTable.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** A model's months since its training. */
public final class ScorePage {
  private static final Map<String, String> LABELS =
      Map.of(
          "coverage",
          "Inside the interval",
          "var_1_breaches",
          "var_1 breached",
          "var_5_breaches",
          "var_5 breached");

  private final Scorecard card;
  private final boolean ranks;
  private final boolean corrects;
  private final List<String> shares;

  private ScorePage(Scorecard card) {
    this.card = card;
    ranks = card.kind() == StudyKind.RANKING;
    corrects = !Double.isNaN(card.all().baselineLoss());
    shares =
        card.all().shares().entrySet().stream()
            .filter(share -> !share.getValue().isNaN())
            .map(Map.Entry::getKey)
            .toList();
  }

  public static Sheet of(Scorecard card) {
    ScorePage page = new ScorePage(card);
    ModelInfo model = card.model();
    return new Sheet(
        Text.visible(
            "%s of %s, trained up to %s. %s"
                .formatted(
                    Text.armAndHead(model.arm(), model.head()),
                    model.study(),
                    model.outcomesTo(),
                    model.question())),
        card.headline(),
        card.worse() ? "alarm" : "",
        card.standings().stream().map(Scorecard.Standing::sentence).toList(),
        card.months().isEmpty() ? List.of() : page.plots(),
        "By the month of the decision, and then all together. The loss is %s%s; lower is better."
            .formatted(page.ranks ? "minus the " : "the ", card.loss()),
        page.table());
  }

  private List<Plot> plots() {
    List<Plot> plots = new ArrayList<>();
    plots.add(gains("the no-skill forecast", Period::noSkillLoss));
    if (corrects) {
      plots.add(gains("its baseline", Period::baselineLoss));
    }
    for (String share : shares) {
      Plot.Builder plot =
          new Plot.Builder()
              .line(
                  "own",
                  label(share),
                  monthly(month -> month.shares().getOrDefault(share, Double.NaN)))
              .key("own", "each month");
      if (!Double.isNaN(promised(share))) {
        plot.line("promise", "promised", monthly(month -> promised(share)))
            .key("promise", "promised");
      }
      plots.add(
          plot.build(
              label(share),
              "The share of rows. Symbols move together, so one day can decide a month.",
              this::month,
              Plot::percent));
    }
    return plots;
  }

  private Plot gains(String against, ToDoubleFunction<Period> other) {
    return new Plot.Builder()
        .line("promise", "no gain", monthly(month -> 0))
        .line(
            "own",
            "gain",
            monthly(
                month ->
                    (other.applyAsDouble(month) - month.loss())
                        / (ranks ? 1 : other.applyAsDouble(month))))
        .build(
            "Gain over " + against,
            (ranks ? "In RankIC." : "As a share of that forecast's " + card.loss() + ".")
                + " Below 0 the model is behind, as a sound one is in some months.",
            this::month,
            ranks ? Plot::plain : Plot::percent);
  }

  private double[] monthly(ToDoubleFunction<Period> value) {
    return card.months().stream().mapToDouble(value).toArray();
  }

  private String month(int index) {
    return card.months().get(index).name();
  }

  private static String label(String share) {
    return LABELS.getOrDefault(share, share);
  }

  private double promised(String share) {
    return share.equals("var_1_breaches")
        ? 0.01
        : share.equals("var_5_breaches") ? 0.05 : card.interval();
  }

  private TextTable table() {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                Column.text("Month"),
                Column.number("Rows", ""),
                Column.number("Loss", "model"),
                Column.number("Loss", "no skill")));
    if (corrects) {
      columns.add(Column.number("Loss", "baseline"));
    }
    shares.forEach(
        share ->
            columns.add(
                Column.number(
                    label(share),
                    Double.isNaN(promised(share))
                        ? ""
                        : "should be " + Plot.percent(promised(share)))));
    return new TextTable(columns, card.periods().stream().map(this::row).toList());
  }

  private List<Cell> row(Period period) {
    List<Cell> row =
        new ArrayList<>(
            List.of(Cell.name(period.name()), Cell.number(Figures.whole(period.rows()))));
    DoubleStream.of(period.loss(), period.noSkillLoss(), period.baselineLoss())
        .limit(corrects ? 3 : 2)
        .forEach(loss -> row.add(Cell.number(Figures.rounded(loss, 4))));
    shares.forEach(
        share ->
            row.add(
                Cell.number(Figures.percent(period.shares().getOrDefault(share, Double.NaN), 1))));
    return row;
  }
}

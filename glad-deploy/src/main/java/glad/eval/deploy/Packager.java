package glad.eval.deploy;

import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.WithinDates;
import glad.eval.data.BarSize;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Contender;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Tuned;
import glad.eval.keys.DataSource;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.outside.JoinedTable;
import glad.eval.outside.Outside;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Span;
import glad.eval.watch.HeldOut;
import glad.runtime.Catalog;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Makes a model of what was fitted on one fold.
 *
 * @param study its name
 * @param data the study's key, as it was written
 * @param source the same as it was understood
 * @param worthwhile its least gain that matters, from a baseline's loss and gain over no skill
 */
public record Packager(
    String version,
    String arithmetic,
    String study,
    ModelKind kind,
    JsonNode target,
    JsonNode data,
    DataSource.PriceFiles source,
    FitRequest request,
    DoubleBinaryOperator worthwhile,
    Catalog catalog) {

  public Model pack(
      Fold fold, Contender contender, long seed, Tuned.Winner winner, Tuned.Winner noSkill) {
    MarketPanel panel = fold.market();
    int[] training = fold.training();
    long lastKnown = Arrays.stream(training).mapToLong(panel::knownAt).max().orElseThrow();
    List<Bars> history =
        panel.series().stream()
            .map(Series::bars)
            .map(bars -> bars.slice(0, bars.countBefore(lastKnown + 1)))
            .filter(bars -> bars.size() > 0)
            .toList();
    ModelInfo info =
        new ModelInfo(
            ModelInfo.FORMAT,
            version,
            study,
            contender.name(),
            contender.head(),
            seed,
            panel.framing().target().question(),
            panel.framing().window(),
            panel.framing().lookBack(),
            panel.framing().horizon(),
            panel.scale(),
            BarSize.of(history).millis(),
            panel.classes(),
            List.copyOf(history.get(0).extras().keySet()),
            panel.symbols(),
            panel.time(training[0]),
            panel.time(training[training.length - 1]),
            panel.scale().format(lastKnown),
            training.length,
            panel.hash(fold),
            arithmetic,
            winner.pipeline().describe().facts());

    List<CheckedEncoder> encoders = winner.pipeline().encoders();
    int peers = symbolsNeeded(fold, winner.pipeline());
    // Fitted on all history, it is about to decide at the last bar, whose outcome nobody knows.
    long firstForecast = request.until() == null ? lastKnown : lastKnown + 1;
    List<JoinedTable> tables = panel.framing().outside().tables();
    Fit fit = Fit.of(winner);
    ModelContents contents =
        new ModelContents(
            info,
            kind,
            target,
            fit,
            Fit.of(noSkill),
            HeldOut.of(fold, winner, noSkill, kind.scoring(), worthwhile),
            Compatibility.of(info, history, !encoders.isEmpty(), peers, source.options().screen()),
            peers > 1 ? TrainingPeers.of(panel, firstForecast) : TrainingPeers.ANY,
            Reading.of(data, source.options(), panel.symbols()),
            IntStream.range(0, tables.size())
                .filter(i -> !tables.get(i).columns().isEmpty())
                .mapToObj(i -> StoredJoin.of(source.joins().get(i), tables.get(i), fold))
                .toList(),
            new Precedents.Source(
                request.keepPrices() && !encoders.isEmpty() ? history : List.of(),
                new Span(fold.span().trainFrom(), lastKnown + 1, lastKnown + 1),
                training.length,
                Precedents.scale(fold, encoders)),
            firstForecast,
            fit.files(target, catalog));
    // The study's tables end with its prices, so a model never falls back on them.
    return new FittedModel(contents, panel.framing().with(Outside.NONE), catalog);
  }

  /**
   * Enough peers for a mean or a rank, or as many as a usual training date had if that is fewer.
   */
  private static int symbolsNeeded(Fold fold, Pipeline pipeline) {
    if (!pipeline.needsPeers()) {
      return 1;
    }
    int[] counts =
        Arrays.stream(fold.training())
            .map(row -> fold.market().window(row).peerCount())
            .sorted()
            .toArray();
    return Math.min(WithinDates.FEWEST_ROWS, counts[counts.length / 2]);
  }
}

package glad.report;

import glad.api.state.Description.Curve;
import glad.eval.result.ArmCard;
import glad.eval.result.Briefing;
import glad.eval.result.DataQuality;
import glad.eval.result.Diagnostics;
import glad.eval.result.ForecastView;
import glad.eval.result.Increment;
import glad.eval.result.Metric;
import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jsoup.Jsoup;

/** Made-up results in the shape of a real run's. The first arm is the baseline. */
final class Fixture {
  static final String NO_SKILL = "base-rate";

  final List<Verdict> verdicts = new ArrayList<>();
  final List<Summary> matrix = new ArrayList<>();
  final List<ArmCard> cards = new ArrayList<>();
  final List<ForecastView> forecasts = new ArrayList<>();
  final List<RunResults.GateResult> gates = new ArrayList<>();
  final List<RunResults.Failure> failures = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  final List<Diagnostics.Slice> slices = new ArrayList<>();
  final List<Increment> increments = new ArrayList<>();
  final List<RunResults.FoldDates> folds = new ArrayList<>();
  DataQuality quality = DataQuality.NONE;
  String name = "study";
  String type = "raw";
  String headline = "";
  String sentence = "Nothing was shown.";

  private final SplittableRandom random = new SplittableRandom(1);
  private final StudyKind kind;
  private final List<String> arms;
  private final List<String> heads;
  private final List<String> symbols;

  Fixture(StudyKind kind, List<String> arms, List<String> heads, List<String> symbols) {
    this.kind = kind;
    this.arms = arms;
    this.heads = heads;
    this.symbols = symbols;
  }

  static Fixture of(String... arms) {
    return new Fixture(StudyKind.CLASSIFICATION, List.of(arms), List.of("logistic"), List.of("X"));
  }

  /** Adds a score for every arm, head and symbol. */
  Fixture scored() {
    for (String symbol : Stream.concat(Stream.of(""), symbols.stream()).toList()) {
      matrix.add(summary(NO_SKILL, "", symbol));
      for (String arm : arms) {
        for (String head : heads) {
          matrix.add(summary(arm, head, symbol));
          if (!symbol.isEmpty()) {
            slices.add(new Diagnostics.Slice(arm, head, "symbol", symbol, 90, 0.7, small()));
          }
        }
      }
    }
    return this;
  }

  Fixture verdict(String arm, String symbol, String against, Finding finding) {
    double gain = small();
    for (String head : heads) {
      verdicts.add(
          new Verdict(
              arm,
              head,
              symbol,
              against,
              gain,
              gain - 0.01,
              gain + 0.01,
              0.5,
              finding,
              0.01,
              "",
              0.002,
              0.5));
    }
    return this;
  }

  Fixture increment(String arm, String symbol, Increment.Finding finding, double gain) {
    increments.add(
        new Increment(
            arm,
            symbol,
            arms.get(0),
            "",
            gain,
            gain - 0.01,
            gain + 0.01,
            0.002,
            0.5,
            finding,
            0.5,
            0.2,
            0.02,
            "",
            300,
            days(300),
            walk(300)));
    return this;
  }

  private static List<String> days(int count) {
    return IntStream.range(0, count)
        .mapToObj(d -> LocalDate.of(2020, 1, 1).plusDays(d).toString())
        .toList();
  }

  /** Adds a card for every arm, whose windows have the given number of bars. */
  Fixture cards(String symbol, int bars) {
    for (String arm : arms) {
      List<ArmCard.Neighbourhood> groups = Stream.generate(() -> group(bars)).limit(4).toList();
      ArmCard.Match match = new ArmCard.Match(sketch(bars), 2, 0.5, null, null);
      cards.add(
          new ArmCard(
              arm,
              symbol,
              0,
              Map.of(name, name),
              List.of(new Curve(name, new double[] {0, 1}, new double[] {2, Double.NaN})),
              new ArmCard.Projection(walk(2), walk(2), List.of(name, "1"), new double[] {0.4, 0.2}),
              groups,
              groups.subList(0, 1),
              List.of(new ArmCard.Shapelet(name, name, walk(5), 2, true, 3, match, List.of(match))),
              null,
              null));
    }
    return this;
  }

  Fixture forecasts(String symbol, int days) {
    List<String> times = days(days);
    ForecastView.Period period = new ForecastView.Period(times, times, walk(days), walk(days));
    double[] curve = walk(days);
    ForecastView.NetValue value = new ForecastView.NetValue(curve, curve);
    List<ForecastView.Track> tracks =
        arms.stream()
            .map(
                arm ->
                    new ForecastView.Track(
                        arm, curve, curve, curve, curve, curve, curve, value, value))
            .toList();
    forecasts.add(
        new ForecastView(
            symbol, period, period, days, tracks, times, times, value, curve, curve, List.of(),
            0.001, 0.9));
    return this;
  }

  RunResults results() {
    return new RunResults(
        RunResults.FORMAT,
        new RunResults.Overview(
            name,
            kind,
            "Does anything in " + name + " help?",
            NO_SKILL,
            arms.isEmpty() ? "" : arms.get(0),
            "log loss",
            Stream.of("log_loss", "auc", "brier", "accuracy")
                .map(key -> new Metric(key, key, "", Metric.Direction.LOWER, true))
                .toList(),
            arms.stream().map(arm -> new RunResults.ArmInfo(arm, type, name)).toList(),
            heads,
            List.of(1L, 2L),
            2,
            symbols,
            1200),
        Briefing.NONE,
        headline,
        arms.stream().map(arm -> new RunResults.Answer(arm, sentence)).toList(),
        increments,
        verdicts,
        matrix,
        folds,
        new Diagnostics(slices, List.of(), List.of(), List.of(), List.of(), List.of(), List.of()),
        cards,
        forecasts,
        List.of(),
        List.of(),
        List.of(),
        gates,
        failures,
        quality,
        warnings,
        notes,
        new RunResults.Provenance("glad run " + name, "0.1.0", "17", "plain", "ab12", 3, 8, 0));
  }

  SortedMap<String, String> publish() {
    return new ReportPublisher().publish(results());
  }

  /** The JSON that a page carries for its charts. */
  static String chartData(String page) {
    byte[] packed = Base64.getDecoder().decode(Jsoup.parse(page).getElementById("results").data());
    try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return new String(json.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Summary summary(String arm, String head, String symbol) {
    List<Summary.Score> scores =
        Stream.of("auc", "log_loss", "brier", "accuracy")
            .map(metric -> new Summary.Score(metric, 0.6 + small(), 0.004))
            .toList();
    return new Summary(arm, head, symbol, scores, 2, 1234.5);
  }

  private ArmCard.Neighbourhood group(int bars) {
    return new ArmCard.Neighbourhood(
        sketch(bars),
        Stream.generate(() -> new ArmCard.Neighbour(sketch(bars), 0.3)).limit(3).toList(),
        "");
  }

  private ArmCard.Sketch sketch(int bars) {
    double[] closes = walk(bars);
    double[][] candles = new double[bars][];
    for (int bar = 0; bar < bars; bar++) {
      double open = closes[Math.max(0, bar - 1)];
      double close = closes[bar];
      candles[bar] =
          new double[] {open, Math.max(open, close) + 1, Math.min(open, close) - 1, close};
    }
    return new ArmCard.Sketch(symbols.get(0), "2020-03-02", name, candles, closes);
  }

  private double[] walk(int length) {
    double[] values = new double[length];
    for (int i = 0; i < length; i++) {
      values[i] = (i == 0 ? 100 : values[i - 1]) + 100 * small();
    }
    return values;
  }

  private double small() {
    return random.nextDouble(-0.02, 0.02);
  }
}

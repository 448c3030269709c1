package glad.eval.watch;

import glad.eval.cell.TestBatches;
import glad.eval.cores.Cores;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.WindowBatch;
import glad.eval.kind.Scoring;
import glad.eval.model.ModelInfo;
import glad.eval.model.Scorecard;
import glad.eval.panel.Fold;
import glad.eval.result.GainUnit;
import glad.eval.result.StudyKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Scores a model beside the simpler forecasts that it was meant to beat.
 *
 * @param loss in words
 */
public record Watch(ModelInfo info, StudyKind kind, String loss, Scoring scoring, HeldOut heldOut) {
  private static final int MONTH = "2024-03".length();

  /** The card of prices that hold no outcome since training. */
  public Scorecard blank() {
    return card(
        List.of(),
        new Scorecard.Period("all", 0, Double.NaN, Double.NaN, Double.NaN, Map.of()),
        List.of());
  }

  /** Scores the test rows of a fold, of which there is at least one. */
  public Scorecard score(Fold fold, Pipeline model, Pipeline noSkill) {
    List<Predictions> predictions =
        predictions(
            fold, Stream.concat(Stream.of(model, noSkill), model.baseline().stream()).toList());
    int[] every = IntStream.range(0, fold.testSize()).toArray();
    List<Sample> samples =
        predictions.stream().map(each -> Sample.ofTest(fold, each, every)).toList();
    Scorecard.Period all = period("all", samples, every);
    List<Scorecard.Standing> standings = new ArrayList<>();
    standings.add(
        standing("the no-skill forecast", samples.get(0), samples.get(1), heldOut.overNoSkill()));
    if (samples.size() > 2) {
      standings.add(
          standing("its baseline", samples.get(0), samples.get(2), heldOut.overBaseline()));
    }
    return card(
        Cores.map(
            List.copyOf(months(samples.get(0)).entrySet()),
            month -> period(month.getKey(), samples, month.getValue().build().toArray())),
        all,
        standings);
  }

  private Scorecard card(
      List<Scorecard.Period> months, Scorecard.Period all, List<Scorecard.Standing> standings) {
    return new Scorecard(
        info,
        kind,
        loss,
        months,
        all,
        standings,
        scoring.interval() > 0 ? scoring.interval() : Double.NaN);
  }

  /** The pipelines share each batch, so a baseline costs nothing more. */
  private static List<Predictions> predictions(Fold fold, List<Pipeline> pipelines) {
    TestBatches batches = TestBatches.of(fold);
    List<Predictions> all = new ArrayList<>();
    Cores.inOrder(
        batches.size(),
        index -> {
          WindowBatch batch = TestBatches.windows(fold, batches.positions(index));
          return Map.entry(index, pipelines.stream().map(each -> each.predict(batch)).toList());
        },
        batch -> {
          if (all.isEmpty()) {
            batch.getValue().forEach(own -> all.add(own.blank(fold.testSize())));
          }
          for (int i = 0; i < all.size(); i++) {
            all.get(i).setRows(batches.positions(batch.getKey()), batch.getValue().get(i));
          }
        });
    return all;
  }

  private static Map<String, IntStream.Builder> months(Sample sample) {
    Map<String, IntStream.Builder> months = new LinkedHashMap<>();
    for (Sample date : sample.byDate()) {
      String month = sample.fold().panel().time(date.row(date.positions()[0])).substring(0, MONTH);
      Arrays.stream(date.positions())
          .forEach(months.computeIfAbsent(month, any -> IntStream.builder()));
    }
    return months;
  }

  private Scorecard.Period period(String name, List<Sample> whole, int[] positions) {
    List<Sample> own =
        whole.stream()
            .map(each -> Sample.ofTest(each.fold(), each.predictions(), positions))
            .toList();
    Map<String, Double> shares = new LinkedHashMap<>();
    scoring.promises(own.get(0)).forEach(share -> shares.put(share.name(), share.value()));
    return new Scorecard.Period(
        name,
        positions.length,
        scoring.loss(own.get(0)),
        scoring.loss(own.get(1)),
        own.size() > 2 ? scoring.loss(own.get(2)) : Double.NaN,
        Collections.unmodifiableMap(shares));
  }

  private Scorecard.Standing standing(String name, Sample own, Sample other, @Nullable Edge edge) {
    DailyGains gains = DailyGains.of(own, other, scoring);
    double otherLoss = scoring.loss(other);
    GainUnit unit = GainUnit.of(kind, otherLoss);
    String sentence =
        "Its gain over %s since training is %s (%s, %d dates)%s."
            .formatted(
                name,
                unit.signed(otherLoss - scoring.loss(own)),
                loss,
                gains.times().length,
                edge == null || heldOut.loss() == null
                    ? ""
                    : "; on held-out training rows it was "
                        + GainUnit.of(kind, heldOut.loss() + edge.gain()).signed(edge.gain()));
    Optional<DailyGains> lapse =
        gains.lapse(edge, Objects.requireNonNullElse(heldOut.worthwhile(), 0.0));
    if (lapse.isPresent()) {
      sentence +=
          " From %s on it is %s, which noise does not explain."
              .formatted(
                  info.scale().format(lapse.get().times()[0]),
                  unit.signed(lapse.get().edge().gain()));
    } else if (gains.times().length < gains.datesNeeded(edge)) {
      sentence += " An alarm needs %d dates.".formatted(gains.datesNeeded(edge));
    }
    return new Scorecard.Standing(name, lapse.isPresent(), sentence);
  }
}

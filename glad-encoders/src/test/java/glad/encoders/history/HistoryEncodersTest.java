package glad.encoders.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.encode.Encoder;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.encoders.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryEncodersTest {
  private static final Encoder LAGS = new Lags().create(new Lags.Config(true));

  @Test
  void lagsFindASpikeInTheComingWeekOfAQuarterAgo() {
    Map<String, Double> due = afterSpike(62);
    Map<String, Double> past = afterSpike(65);

    assertThat(due).hasSize(88).containsEntry("spike_age", 62.0).containsEntry("spike_due", 1.0);
    assertThat(due.get("prominence_at_65")).isCloseTo(1, within(1e-6));
    assertThat(due.get("activity_at_65"))
        .isGreaterThan(6)
        .isEqualTo(due.get("largest_activity_65"));
    assertThat(due.get("activity_at_70")).isLessThan(6);
    assertThat(past.get("activity_at_70")).isGreaterThan(6);
    assertThat(past.get("prominence_at_65")).isLessThan(0.05);
    assertThat(afterSpike(30)).containsEntry("spike_due", 0.0);
  }

  @Test
  void theMarketIsTakenOutOnlyWhereThereArePeersAndTheyAreWanted() {

    Encoder alone = new WeekdayHistory().create(new WeekdayHistory.Config(20, false));

    assertThat(Fixtures.fit(LAGS, panel(10)).needsPeers()).isTrue();
    assertThat(Fixtures.fit(LAGS, panel(9)).needsPeers()).isFalse();
    assertThat(Fixtures.fit(alone, panel(10)).needsPeers()).isFalse();
  }

  @Test
  void theCalendarIsTheDayOfTheYear() {
    // Bar 364 of a daily series from 1970 is the year's day 365.
    TrainingSet last = Fixtures.lastDate(List.of(series(Fixtures.returns(365, 1))));
    Map<String, Double> waves =
        Fixtures.named(new Calendar().create(new Calendar.Config()), last, last.windows().get(0));

    assertThat(waves.get("year_cos_1")).isCloseTo(1, within(1e-4));
    assertThat(waves.get("year_sin_4")).isCloseTo(-2 * Math.PI / 365.25, within(1e-5));
  }

  /** Three dates, whose look-backs are long enough to show that the symbols close together. */
  private static TrainingSet panel(int symbols) {
    List<TrainingSet> dates =
        IntStream.of(300, 555, 810)
            .mapToObj(
                bars ->
                    Fixtures.lastDate(
                        IntStream.range(0, symbols)
                            .mapToObj(i -> series(Fixtures.returns(bars, i)))
                            .toList()))
            .toList();
    return new TrainingSet(
        dates.get(0).shape(),
        dates.stream().flatMap(date -> date.windows().stream()).toList(),
        Outcomes.ofClasses(new int[3 * symbols], 1));
  }

  private static Map<String, Double> afterSpike(int ago) {
    double[] returns = Fixtures.returns(600, 1);
    returns[599 - ago] = 0.3;
    TrainingSet last = Fixtures.lastDate(List.of(series(returns)));
    return Fixtures.named(LAGS, last, last.windows().get(0));
  }

  private static Series series(double[] returns) {
    return Fixtures.series(
        Fixtures.bars(returns), "S" + returns[0], bar -> bar * TimeScale.DAY, Map.of());
  }
}

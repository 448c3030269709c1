package glad.all;

import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.series.Joined;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import glad.eval.Glad;
import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plugins that read or have seen more than they say. */
class UndeclaredTest {
  private static final Glad GLAD =
      new Glad(Studies.GLAD.catalog().with(new Encoders(), new Forecasters()));

  @TempDir Path folder;

  public record Habit(@Setting(doc = "What it hides.") String hides) {}

  public static final class Encoders extends NamedProvider<Habit>
      implements EncoderProvider<Habit> {
    Encoders() {
      super("sly", Habit.class, "Hides something.");
    }

    @Override
    public Encoder create(Habit config) {
      return new Sly(config.hides());
    }
  }

  private record Sly(String hides) implements Encoder, FittedEncoder {
    @Override
    public Optional<LocalDate> outcomesSeenUntil() {
      if (hides.equals("crash")) {
        throw new IllegalStateException("no record");
      }
      return hides.equals("past") ? Optional.of(LocalDate.of(2030, 1, 1)) : Optional.empty();
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return this;
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public Embeddings encode(List<Window> windows) {
      Joined.Selection column = new Joined.Selection(List.of("x"), false);
      return Embeddings.wrap(
          windows.stream()
              .map(window -> new float[] {(float) ((MarketWindow) window).joined(column)[0]})
              .toArray(float[][]::new),
          1);
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  public static final class Forecasters extends NamedProvider<Scripted.Nothing>
      implements ForecasterProvider<Scripted.Nothing> {
    Forecasters() {
      super("social", Scripted.Nothing.class, "Forecasts the number of peers.");
    }

    @Override
    public Forecaster create(Scripted.Nothing config) {
      return new Social(0);
    }
  }

  private record Social(int length) implements Forecaster, FittedForecaster {
    @Override
    public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
      return restore(task, State.EMPTY);
    }

    @Override
    public FittedForecaster restore(ForecastTask task, State state) {
      return new Social(task.pathLength());
    }

    @Override
    public boolean needsPeers() {
      return true;
    }

    @Override
    public List<Forecast> forecast(List<MarketWindow> windows) {
      return windows.stream()
          .map(
              window ->
                  new Forecast(DoubleStream.generate(window::peerCount).limit(length).toArray()))
          .toList();
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }

  @Test
  void aJoinedColumnThatWasNotDeclaredCannotBeRead() throws IOException {
    List<String> bars = Files.readAllLines(market(folder, 1, 800, 1, 0).get(0));
    Files.write(
        folder.resolve("x.csv"),
        Stream.concat(
                Stream.of("date,x"),
                bars.stream().skip(1).map(line -> line.substring(0, 11) + line.length()))
            .toList());
    RunResults results =
        GLAD.run(
            study(
                folder,
                "'data': {'path': 'prices', 'join': [{'path': 'x.csv'}]}, 'arms': {'open': {'type': 'columns', 'of': ['x']}, 'sly': {'type': 'sly', 'hides': 'column'}}"),
            folder.resolve("out"));
    assertThat(results.failures())
        .isNotEmpty()
        .allMatch(each -> each.arm().equals("sly") && each.message().contains("declares only []"));
  }

  @Test
  void anEncoderThatCannotStateItsCutoffIsRefused() {
    market(folder, 1, 800, 1, 0);
    assertThatThrownBy(
            () -> GLAD.outline(study(folder, "'arms': [{'type': 'sly', 'hides': 'crash'}]")))
        .hasMessageContainingAll("/arms/sly", "cannot say which outcomes", "no record");
  }

  @Test
  void anEncoderInsideAForecasterIsAskedToo() {
    market(folder, 1, 800, 1, 0);
    assertThatThrownBy(
            () ->
                GLAD.outline(
                    study(
                        folder,
                        "'target': 'close', 'heads': null, 'arms': [{'type': 'cost', 'encoder': {'type': 'sly', 'hides': 'past'}}]")))
        .hasMessageContaining("has seen outcomes up to 2030-01-01");
  }

  @Test
  void aForecasterThatNeedsPeersKeepsThemWhenDeployed() {
    market(folder, 3, 400, 1, 0);
    Study study = study(folder, "'target': 'close', 'heads': null, 'arms': ['social']");
    Model model = GLAD.fit(study, FitRequest.of("social"));
    assertThat(model.latest(GLAD.prices(study).stretches()))
        .extracting(each -> ((Decision.Price) each).predicted())
        .containsExactly(3.0, 3.0, 3.0);
  }
}

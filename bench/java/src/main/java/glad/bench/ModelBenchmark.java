package glad.bench;

import glad.api.series.Bars;
import glad.eval.Glad;
import glad.eval.Study;
import glad.eval.model.Bar;
import glad.eval.model.Decision;
import glad.eval.model.Feed;
import glad.eval.model.FitRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One bar into a loaded model of the README's study, and its decision out. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls load first.
public class ModelBenchmark {
  @Param({"fused"})
  public String arm = "";

  private Bars bars;
  private Feed feed;
  private int fed;

  @Setup
  public void load() throws IOException {
    Glad glad = Glad.create();
    Study study = Study.read(Path.of("../examples/sp500.json"));
    Path folder = Files.createTempDirectory("glad-bench");
    Path file = folder.resolve("model.glad");
    glad.fit(study, FitRequest.of(arm)).save(file);
    bars = glad.prices(study).stretches().get(0);
    feed = glad.load(file).feed(bars.symbol());
    Files.delete(file);
    Files.delete(folder);
  }

  /** The prices repeat, on dates that keep rising. */
  @Benchmark
  public Optional<Decision> decide() {
    int bar = fed % bars.size();
    return feed.add(
        Bar.daily(
            LocalDate.ofEpochDay(fed++),
            bars.open()[bar],
            bars.high()[bar],
            bars.low()[bar],
            bars.close()[bar],
            bars.volume()[bar]));
  }
}

package glad.runtime.check;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.runtime.Catalog;
import glad.runtime.Offered;
import glad.runtime.check.Result.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ContractsTest {
  /** The kind, the fault, the check that must catch it, and what that must say. */
  private static final String CAUGHT =
      """
      ENCODER unbuildable builds cannot be built
      ENCODER refuses-all accepts-some-windows takes no windows
      ENCODER drops-row market/fits 9 windows gave 8 rows
      ENCODER reads-far market/fits more than the 257 bars
      ENCODER reads-far cases/fits refuse them in check
      ENCODER counts market/deterministic second fit
      ENCODER uses-seed cases/ignores-seed the seed matters
      ENCODER peeks market/batch-independent alone and in a batch
      ENCODER counts-peers market/declares-peers needsPeers() is false
      ENCODER races market/thread-safe other threads
      ENCODER forgets market/save-and-load restored
      ENCODER divides market/finite-on-flat-input Infinity
      ENCODER divides-in-fit cases/fits-flat-input Infinity
      ENCODER width-follows-length cases/other-lengths width depends
      HEAD refuses-all supports-some-task every task
      HEAD no-softmax two-classes/fits sum to 1
      HEAD scribbles-in-fit two-classes/inputs-untouched fit()
      HEAD scribbles regression/inputs-untouched predict()
      HEAD logs-counts three-classes/missing-classes Infinity
      HEAD forgets regression/save-and-load restored
      FORECASTER short-path fits one path of 10
      FORECASTER reads-far fits more than the 32 bars
      FORECASTER peeks batch-independent alone and in a batch
      FORECASTER counts-peers declares-peers needsPeers() is false
      FORECASTER overstates contributions-add-up add up to
      BACKBONE wrong-stride declared-shape declare [2, 16, 2]
      BACKBONE one-length other-lengths steps
      BACKBONE counts deterministic another result
      BACKBONE mixes-rows batch-independent alone and in a batch
      BACKBONE races thread-safe other threads
      BACKBONE peeks causal earlier output
      BACKBONE sees-more receptive-field at least 5 steps, but declares 4
      BACKBONE divides finite-on-flat-input Infinity
      BACKBONE forgets save-and-load saved weights
      BACKBONE detaches gradients finite differences
      AUGMENTATION crops cases/declared-shape changesLength
      AUGMENTATION counts market/deterministic another result
      AUGMENTATION races cases/thread-safe other threads
      AUGMENTATION divides market/finite-on-flat-input NaN
      AUGMENTATION detaches market/gradients finite differences
      AUGMENTATION shifts market/valid-candles a wick
      AUGMENTATION flips market/valid-candles direction
      MINER picks-itself market/admissible does not admit
      MINER counts cases/deterministic another result
      MINER races market/thread-safe other threads
      MINER sorts market/inputs-untouched rows
      MINER divides cases/finite-on-flat-input FaultyTrainers.java
      LOSS refuses-all accepts-some-network trains nothing
      LOSS constant market/trains no gradient
      LOSS counts market/deterministic another result
      LOSS races cases/thread-safe other threads
      LOSS remembers market/changes-only-after-step changed the training
      LOSS holds-tensor market/keeps-no-expired-tensor threw
      LOSS needs-two-rows market/one-row Infinity
      LOSS divides market/finite-on-flat-input NaN
      LOSS detaches market/gradients finite differences
      TARGET no-horizon declares-itself at least 1
      TARGET third-class labels among the classes
      TARGET counts deterministic another result
      TARGET races thread-safe other threads
      TARGET scribbles inputs-untouched volume
      TARGET peeks causal a covariate
      TARGET late-label causal past its horizon
      TARGET reads-far look-back lookBack()
      TARGET divides finite-on-flat-input Infinity
      TARGET number-late causal past its horizon
      TARGET number-unfloored finite-on-flat-input Infinity
      TARGET number-of-variance labels natural log
      READER crashes refuses-bad-files IllegalStateException
      READER claims-nothing reads-sample does not claim
      READER counts deterministic another result
      READER races thread-safe other threads
      READER scribbles inputs-untouched changed the file
      EXECUTOR skips delivers-every-result 44 results
      EXECUTOR runs-first takes-an-empty-job 2 results
      """;

  @TempDir Path folder;

  private static Object component(Kind kind, Fault fault) {
    if (fault.is("unbuildable")) {
      throw new ConfigException("", "cannot be built");
    }
    return switch (kind) {
      case READER -> new FaultyServices.FaultyReader(fault);
      case TARGET ->
          fault.startsWith("number-")
              ? new FaultyServices.FaultyVolatility(fault)
              : new FaultyServices.FaultyTarget(fault);
      case EXECUTOR -> new FaultyServices.FaultyExecutor(fault);
      case ENCODER -> new FaultyLearners.FaultyEncoder(fault);
      case HEAD -> new FaultyLearners.FaultyHead(fault);
      case FORECASTER -> new FaultyLearners.FaultyForecaster(fault);
      case BACKBONE -> new FaultyTrainers.FaultyBackbone(fault);
      case AUGMENTATION -> new FaultyTrainers.FaultyAugmentation(fault);
      case MINER -> new FaultyTrainers.FaultyMiner(fault);
      case LOSS -> new FaultyTrainers.FaultyLoss(fault);
    };
  }

  private List<Check> checks(Kind kind, String name, Sample sample) throws IOException {
    Fault fault = new Fault(name);
    Catalog catalog =
        Catalog.builtIn()
            .with(new Offered<>(kind, "x", Offered.None.class, none -> component(kind, fault)));
    Path file = Files.writeString(folder.resolve("sample.txt"), "1");
    return Contracts.checks(catalog, kind, "x", sample.reading(file));
  }

  private static Result run(List<Check> checks, String name) {
    return checks.stream().filter(check -> check.name().equals(name)).findAny().orElseThrow().run();
  }

  static Stream<String> caught() {
    return CAUGHT.lines();
  }

  @ParameterizedTest
  @MethodSource("caught")
  void aFaultFailsItsCheck(String line) throws IOException {
    String[] words = line.split(" ", 4);
    Result result = run(checks(Kind.valueOf(words[0]), words[1], Sample.defaults()), words[2]);
    assertThat(result.toString()).startsWith("FAIL").contains(words[2] + ": ", words[3]);
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void aSoundProviderPassesChecksThatCanAllFail(Kind kind) throws IOException {
    for (Check check : checks(kind, "none", Sample.defaults())) {
      Result result = check.run();
      String promise = check.name().replaceFirst(".*/", "");
      boolean unclaimed = promise.equals("ignores-seed") && kind != Kind.ENCODER;
      assertThat(result.status())
          .as(result.toString())
          .isEqualTo(unclaimed ? Status.SKIPPED : Status.PASSED);
      assertThat(CAUGHT).containsPattern("(?m)^\\S+ \\S+ (\\S+/)?" + promise + " ");
    }
  }

  @Test
  void oneFaultIsReportedOnce() throws IOException {
    assertThat(checks(Kind.ENCODER, "unbuildable", Sample.defaults()).stream().map(Check::run))
        .filteredOn(result -> result.status() != Status.SKIPPED)
        .extracting(Result::check)
        .containsExactly("builds");
  }

  @Test
  void aLossMayStopGradientsIfItSaysSo() throws IOException {
    List<Check> checks = checks(Kind.LOSS, "detaches", Sample.defaults().stoppingGradients());
    assertThat(run(checks, "market/gradients").status()).isEqualTo(Status.SKIPPED);
  }
}

package glad.eval.cell;

import glad.api.state.State;
import glad.eval.fit.Predictions;
import glad.eval.fit.Tuned;
import glad.eval.result.ArmCard;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * All that one cell found.
 *
 * @param test the predictions for the fold's test rows; none if it failed
 * @param dailyLosses each test date's loss, in place of {@code test} if the cell is not listed
 * @param fitted a featured forecaster's closes for the training rows that the report draws
 */
public record CellResult(Log log, Predictions test, double[] dailyLosses, double[] fitted) {

  /**
   * The part that is stored as JSON.
   *
   * @param failure why the cell failed, or empty text
   * @param stress mean losses on a sample of test rows: unaltered, then under each stress
   * @param untrained whether a network in it kept its first weights
   */
  public record Log(
      String key,
      String failure,
      List<Tuned.Trial> trials,
      List<String> warnings,
      double[] stress,
      double cpuSeconds,
      boolean untrained,
      @Nullable ArmCard card) {}

  public static CellResult failed(String key, String failure, List<Tuned.Trial> trials) {
    double[] none = {};
    return new CellResult(
        new Log(key, failure, trials, List.of(), none, 0, false, null),
        Predictions.NONE,
        none,
        none);
  }

  public boolean failed() {
    return !log.failure().isEmpty();
  }

  public byte[] toBytes() {
    return StateFile.toBytes(
        (ObjectNode) Json.tree(log),
        State.builder()
            .put("rows", PackedRows.pack(test))
            .put("dailyLosses", dailyLosses)
            .put("fitted", fitted)
            .build());
  }

  public static CellResult of(StateFile.Contents contents) {
    State state = contents.state();
    return new CellResult(
        Json.value(contents.header(), Log.class),
        PackedRows.unpack(state.child("rows")),
        state.doubles("dailyLosses"),
        state.doubles("fitted"));
  }
}

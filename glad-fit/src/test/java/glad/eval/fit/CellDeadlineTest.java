package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CellDeadlineTest {
  @Test
  void aCallThatNeverReturnsEndsItsCellAndNoOther() {
    Calls calls = Calls.within(new CellDeadline(0.01, (name, seconds) -> {}));
    CompletableFuture<String> never = new CompletableFuture<>();
    assertThatThrownBy(() -> calls.guard("stuck", never::join))
        .hasMessage("stuck: the cell outlasted budget.seconds (0.01)");
    never.complete("late");
    assertThatThrownBy(() -> calls.fork().guard("quick", () -> 1))
        .hasMessageStartingWith("stuck: ");
    assertThat(Calls.within(new CellDeadline(60, (name, seconds) -> {})).guard("quick", () -> 1))
        .isOne();
  }

  @Test
  void aFaultThatWouldRecurCostsOnlyItsTrial() {
    Calls calls = Calls.within(new CellDeadline(60, (name, seconds) -> {}));
    assertThatThrownBy(
            () ->
                calls.guard(
                    "head",
                    () -> {
                      throw new IllegalStateException("diverged");
                    }))
        .hasMessage("head: diverged");
    assertThat(calls.guard("head", () -> 2)).isEqualTo(2);
  }
}

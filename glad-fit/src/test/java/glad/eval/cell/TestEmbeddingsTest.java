package glad.eval.cell;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.api.state.State;
import glad.eval.fit.Calls;
import glad.eval.fit.CheckedEncoder;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TestEmbeddingsTest {
  private final List<Float> encoded = new ArrayList<>();
  private final CheckedEncoder encoder =
      new CheckedEncoder(
          Json.object().put("type", "first-value"),
          new FittedEncoder() {
            @Override
            public Embeddings encode(List<Window> windows) {
              float value = (float) windows.get(0).values()[0];
              encoded.add(value);
              return Embeddings.wrap(new float[][] {{value}}, 1);
            }

            @Override
            public State state() {
              return State.EMPTY;
            }
          },
          List.of());

  @Test
  void batchesBeyondItsRoomAreEmbeddedAgain() {
    embedThreeBatchesTwice(new TestEmbeddings(Set.of(encoder.config()), 2 * Float.BYTES));
    assertThat(encoded).containsExactly(0f, 1f, 2f, 2f);
  }

  @Test
  void anEncoderThatIsNotSharedIsNeverKept() {
    embedThreeBatchesTwice(new TestEmbeddings(Set.of(), 1000));
    assertThat(encoded).hasSize(6);
  }

  private void embedThreeBatchesTwice(TestEmbeddings embeddings) {
    for (int batch : new int[] {0, 1, 2, 0, 1, 2}) {
      List<Window> windows = List.of(new CaseWindow(new double[] {batch}, 1));
      assertThat(embeddings.ofBatch(batch).embed(encoder, windows, Calls.direct()).row(0))
          .containsExactly((float) batch);
    }
  }
}

package glad.api.head;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.encode.Embeddings;
import glad.api.series.Outcomes;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private final float[][] rows = {{1, 2}, {3, 4}};
  private final Examples shared =
      new Examples(Embeddings.wrap(rows, 2), Outcomes.ofClasses(new int[] {0, 1}, 2));

  private static float[] firstRow(Examples examples) {
    return examples.derived(float[].class, all -> all.embeddings().sharedRow(0));
  }

  @Test
  void aFitThatWritesToItsRowsChangesOnlyItsOwn() {
    Examples careless = shared.guarded();
    careless.embeddings().sharedRow(0)[0] = 9;
    careless.select(new int[] {1}).embeddings().sharedRow(0)[0] = 9;

    assertThat(careless.select(new int[] {0}).embeddings().sharedRow(0)).containsExactly(9, 2);
    assertThat(firstRow(careless)).containsExactly(1, 2);
    assertThat(rows).isDeepEqualTo(new float[][] {{1, 2}, {3, 4}});
  }

  @Test
  void derivedWorkIsSharedOnlyByTheCodeThatMadeIt() {
    float[] mine = firstRow(shared.guarded());
    shared.guarded().derived(float[].class, all -> all.embeddings().sharedRow(0))[0] = 9;

    assertThat(firstRow(shared.guarded())).isSameAs(mine).containsExactly(1, 2);
  }
}

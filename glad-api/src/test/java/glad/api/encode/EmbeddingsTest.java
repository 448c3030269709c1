package glad.api.encode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class EmbeddingsTest {
  private final Embeddings blocks = Embeddings.ofBlocks(new float[][] {{1, 2, 3, 4}, {5, 6}}, 2);

  @Test
  void viewsReadAcrossBlocksAndParts() {
    Embeddings wrapped = Embeddings.wrap(new float[][] {{7}, {8}, {9}}, 1);
    Embeddings view = Embeddings.sideBySide(List.of(wrapped, blocks)).select(new int[] {2, 1});

    assertThat(blocks.size()).isEqualTo(3);
    assertThat(view.size()).isEqualTo(2);
    assertThat(view.row(0)).containsExactly(9, 5, 6);
    assertThat(view.sharedRow(1)).containsExactly(8, 3, 4).isSameAs(view.sharedRow(1));
    assertThatThrownBy(() -> blocks.select(new int[] {3}))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aWriteThroughAGuardedViewReachesItsSelectionsAndNobodyElse() {
    Embeddings guarded = blocks.guarded();
    guarded.sharedRow(1)[0] = -1;

    assertThat(guarded.select(new int[] {1}).row(0)).containsExactly(-1, 4);
    assertThat(blocks.row(1)).containsExactly(3, 4);
    assertThat(guarded.guarded().sharedRow(1)).containsExactly(3, 4);
  }
}

package glad.tensor;

import static glad.tensor.Samples.assertClose;
import static glad.tensor.Samples.assertValues;
import static glad.tensor.Samples.random;
import static glad.tensor.Samples.series;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttentionTest {
  private static final Pass INFERENCE = Pass.inference();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void fullAttentionEqualsItsDefinition(boolean causal) {
    Tensor q = random(1, 7, 5, 12);
    Tensor k = random(2, 7, 6, 12);
    Tensor v = random(3, 7, 6, 9);
    boolean[] later = new boolean[5 * 6];
    for (int i = 0; i < later.length; i++) {
      later[i] = causal && i % 6 > i / 6;
    }
    Tensor weights =
        heads(q)
            .matmulTransposed(heads(k))
            .div(2)
            .maskedFill(later, Double.NEGATIVE_INFINITY)
            .softmax(-1);
    assertClose(
        Attention.of(3).causal(causal).full(q, k, v, INFERENCE),
        weights.matmul(heads(v)).transpose(1, 2).reshape(7, 5, 9));
  }

  @Test
  void probSparseGivesTheOracles() {
    Tensor q = series(2, 0.1, -0.5);
    Tensor k = series(1, 0, -1);
    Tensor v = series(1, 2, 6);
    ProbSparse open = new ProbSparse(Attention.of(1), q, k, v);
    float[] measures = open.measure(0, new int[] {0, 1, 2, 0, 1, 2, 0, 1, 2});
    assertThat(measures).containsExactly(2, 0.1f, 0.5f);
    int[][] active = {ProbSparse.top(measures, 1)};
    assertValues(open.attend(active, INFERENCE), 1.196692, 3, 3);
    assertValues(
        new ProbSparse(Attention.of(1).causal(true), q, k, v).attend(active, INFERENCE), 1, 1.5, 3);
    assertThat(ProbSparse.top(new float[] {-3, 1, -1, 1, -2}, 4)).containsExactly(1, 3, 2, 4);
  }

  @Test
  void nothingIsSparseBelowSixteenSteps() {
    assertThat(IntStream.rangeClosed(1, 16).filter(n -> ProbSparse.count(n, 5) < n))
        .containsExactly(16);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void at96StepsEachHeadHas25FullRowsAndOtherwiseMeans(boolean causal) {
    Tensor q = random(1, 2, 96, 6);
    Tensor k = random(2, 2, 96, 6);
    Tensor v = random(3, 2, 96, 6);
    Attention attention = Attention.of(3).causal(causal);
    Tensor sparse = attention.probSparse(q, k, v, 5, INFERENCE);
    float[] fromFull =
        heads(sparse.sub(attention.full(q, k, v, INFERENCE)).abs()).max(-1).toArray();
    float[] fromMean =
        heads(sparse.sub(attention.full(q.mul(0), k, v, INFERENCE)).abs()).max(-1).toArray();
    assertThat(IntStream.range(0, fromFull.length))
        .allMatch(i -> fromFull[i] == 0 || fromMean[i] < 1e-6);
    for (int head = 0; head < 6; head++) {
      // When masked, step 0 equals both.
      assertThat(IntStream.range(96 * head, 96 * head + 96).filter(i -> fromFull[i] == 0).count())
          .isBetween(25L, causal ? 26L : 25L);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void neitherPaddingNorOtherRowsChangeABit(boolean causal) {
    int[] lengths = {40, 9, 1, 23, 40};
    Tensor x = random(1, 5, 40, 10);
    Attention attention = Attention.of(5).causal(causal);
    Tensor together = attention.keyLengths(lengths).probSparse(x, x.sinh(), x.exp(), 5, INFERENCE);
    for (int b = 0; b < lengths.length; b++) {
      Tensor row = x.slice(0, b, b + 1).slice(1, 0, lengths[b]);
      float[] alone = attention.probSparse(row, row.sinh(), row.exp(), 5, INFERENCE).toArray();
      assertThat(Arrays.copyOf(together.select(0, b).toArray(), alone.length)).isEqualTo(alone);
    }
  }

  private static Tensor heads(Tensor x) {
    return x.reshape(x.size(0), x.size(1), 3, -1).transpose(1, 2);
  }
}

package glad.eval.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.cores.Cores;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoTest {
  private record Key(int number) {}

  private final AtomicInteger runs = new AtomicInteger();

  @Test
  void threadsThatAskTogetherShareOneResult() {
    Memo memo = new Memo();
    List<Integer> keys = IntStream.range(0, 400).boxed().toList();
    List<Integer> squares =
        Cores.calling(
            4,
            () ->
                Cores.map(
                    keys,
                    i ->
                        memo.get(
                            new Key(i % 5),
                            Integer.class,
                            () -> {
                              runs.incrementAndGet();
                              return (i % 5) * (i % 5);
                            })));
    assertThat(squares.subList(395, 400)).containsExactly(0, 1, 4, 9, 16);
    assertThat(runs).hasValue(5);
  }

  @Test
  void aFailureIsKeptUnlessItWasOnlyTheAskingCells() {
    Memo memo = new Memo();
    for (int round = 0; round < 2; round++) {
      assertThatThrownBy(
              () ->
                  memo.get(
                      new Key(1), String.class, () -> fail(ComponentFailure.ofEveryUser("all"))))
          .hasMessage("all");
      assertThatThrownBy(
              () ->
                  memo.get(
                      new Key(2), String.class, () -> fail(ComponentFailure.ofThisCell("one"))))
          .hasMessage("one");
    }
    assertThat(runs).hasValue(3);
    assertThat(memo.get(new Key(2), String.class, () -> "later")).isEqualTo("later");
  }

  private String fail(ComponentFailure failure) {
    runs.incrementAndGet();
    throw failure;
  }

  @Test
  void aBoundedOneForgets() {
    Memo memo = Memo.ofAtMost(3);
    IntStream.range(0, 20).forEach(i -> memo.get(new Key(i), Integer.class, () -> i));
    assertThat(IntStream.range(0, 20).filter(i -> memo.knows(new Key(i)))).hasSize(3);
  }
}

package glad.eval.cores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.execute.IdleCores;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CoresTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void nestedLoopsGiveTheirResultsInOrder(int threads) {
    List<Integer> used = new ArrayList<>();
    Cores.using(
        threads,
        () -> Cores.inOrder(100, i -> Cores.map(List.of(0, 1, 2), j -> 3 * i + j), used::addAll));
    assertThat(used).isEqualTo(IntStream.range(0, 300).boxed().toList());
  }

  @Test
  void everyCoreJoinsInAndNoMore() {
    Phaser allThree = new Phaser(3);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Cores.using(
        3,
        () ->
            Cores.forEach(
                30,
                item -> {
                  threads.add(Thread.currentThread());
                  meet(allThree);
                }));
    assertThat(threads).hasSize(3);
  }

  @Test
  void aLenderServesAThreadOutsideTheRun() {
    Phaser both = new Phaser(2);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Cores.using(
        2,
        () -> {
          IdleCores lent = Cores.idle();
          Runnable call =
              () ->
                  lent.forEach(
                      2,
                      item -> {
                        threads.add(Thread.currentThread());
                        meet(both);
                      });
          CompletableFuture.runAsync(call, work -> new Thread(work).start()).join();
        });
    assertThat(threads).hasSize(2);
  }

  @Test
  void aCoreThatFallsIdleJoinsALoopUnderWay() {
    Phaser both = new Phaser(2);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Runnable inner =
        () ->
            Cores.forEach(
                2,
                item -> {
                  threads.add(Thread.currentThread());
                  meet(both);
                });
    List<Runnable> tasks = List.of(inner, () -> {});
    Cores.using(2, () -> Cores.forEach(2, task -> tasks.get(task).run()));
    assertThat(threads).hasSize(2);
  }

  @Test
  void theEarliestFailureIsThrownThoughALaterOneCameFirst() {
    CompletableFuture<Boolean> laterFailed = new CompletableFuture<>();
    List<Integer> used = new ArrayList<>();
    assertThatThrownBy(
            () ->
                Cores.using(
                    3,
                    () ->
                        Cores.inOrder(
                            50,
                            item -> {
                              if ((item == 5 && laterFailed.join())
                                  || (item == 6 && laterFailed.complete(true))) {
                                throw new IllegalStateException("item " + item);
                              }
                              return item;
                            },
                            used::add)))
        .hasMessage("item 5");
    assertThat(used).containsExactly(0, 1, 2, 3, 4);
  }

  /** Spins, since a worker that blocks would lend its core. */
  private static void meet(Phaser all) {
    int phase = all.arrive();
    while (all.getPhase() == phase) {
      Thread.onSpinWait();
    }
  }
}

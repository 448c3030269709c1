package glad.simd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.tensor.kernel.Kernels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The choice is made once per JVM, so each case starts one. */
class KernelChoiceTest {

  /** Prints the choice. */
  public static final class Probe {
    private Probe() {}

    public static void main(String[] args) {
      System.out.print(Kernels.active().name() + ": " + Kernels.reason());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--add-modules=jdk.incubator.vector, simd-.*",
    "--add-modules=java.base, plain: .*--add-modules jdk.incubator.vector",
    "--add-modules=jdk.incubator.vector -XX:TieredStopAtLevel=1, plain: .*C2.*",
    "--add-modules=jdk.incubator.vector -Xint, plain: .*C2.*",
    "--add-modules=jdk.incubator.vector -XX:-UseFMA, plain: .*multiply-add",
    "--add-modules=jdk.incubator.vector -Dglad.kernels=plain, plain: glad.kernels.*"
  })
  void vectorsAreUsedOnlyWhereTheyAreFast(String options, String expected) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options.split(" ", -1)));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName()));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).matches(expected);
  }
}

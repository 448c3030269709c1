package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * Plugin jars built against 0.1.0 must go on linking. The list holds the {@link #signatures} of
 * every type that its {@code glad.api} and {@code glad.tensor} exported. Never edit it.
 */
class ReleasedApiTest {
  private static final Path RELEASED = Path.of("src/test/resources/release-0.1.0/plugin-api.txt");
  private static final String ABSTRACT = "abstract ";

  @Test
  void nothingIsGoneAndNoPluginMustImplementMore() throws IOException, ClassNotFoundException {
    String[] types = Files.readString(RELEASED).split("\n\n", -1);
    assertThat(types).hasSizeGreaterThan(90);
    SoftAssertions softly = new SoftAssertions();
    for (String block : types) {
      List<String> released = block.lines().skip(1).toList();
      Class<?> type =
          Class.forName(
              block.lines().findFirst().orElseThrow(), false, getClass().getClassLoader());
      Set<String> now = signatures(type);
      softly
          .assertThat(
              released.stream().filter(line -> !line.startsWith(ABSTRACT) && !now.contains(line)))
          .as("gone from %s", type)
          .isEmpty();
      softly
          .assertThat(
              now.stream().filter(line -> line.startsWith(ABSTRACT) && !released.contains(line)))
          .as("without a default in %s", type)
          .isEmpty();
    }
    softly.assertAll();
  }

  /** What another jar can link to, and again, marked abstract, what it must implement. */
  static Set<String> signatures(Class<?> type) {
    Set<String> lines = new TreeSet<>();
    if (Modifier.isPublic(type.getModifiers())) {
      lines.add(type.isInterface() ? "public interface" : "public class");
    }
    boolean open = !type.isSealed() && !Modifier.isFinal(type.getModifiers());
    if (open) {
      lines.add("open to subtypes");
    }
    Arrays.stream(type.getInterfaces()).forEach(parent -> lines.add("is a " + parent.getName()));
    Arrays.stream(type.getFields())
        .forEach(field -> lines.add(name(field) + " " + field.getType().descriptorString()));
    Arrays.stream(type.getDeclaredConstructors())
        .filter(ReleasedApiTest::visible)
        .forEach(it -> lines.add("new" + descriptor(void.class, it.getParameterTypes())));
    for (Method method : methods(type)) {
      String line = name(method) + descriptor(method.getReturnType(), method.getParameterTypes());
      lines.add(line);
      if (open && Modifier.isAbstract(method.getModifiers()) && method.getDefaultValue() == null) {
        lines.add(ABSTRACT + line);
      }
    }
    return lines;
  }

  private static List<Method> methods(Class<?> type) {
    return Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
        .filter(
            method -> visible(method) && method.getDeclaringClass().getName().startsWith("glad."))
        .filter(method -> !Set.of("equals", "hashCode", "toString").contains(method.getName()))
        .toList();
  }

  private static boolean visible(Member member) {
    return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
  }

  private static String name(Member member) {
    return (Modifier.isStatic(member.getModifiers()) ? "static " : "") + member.getName();
  }

  private static String descriptor(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).toMethodDescriptorString();
  }
}

package glad.eval.design;

import glad.eval.fit.Arm;
import glad.eval.fit.Concat;
import glad.eval.fit.Contender;
import glad.eval.fit.Learner;
import glad.eval.fit.Link;
import glad.eval.fit.Residual;
import glad.eval.fit.TrialConfig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The model that adds an arm to the baseline under one head: the baseline, corrected by the
 * encoders that it lacks. It has cells like any contender, but no line in the matrix.
 */
public record Addition(Contender baseline, String arm, Contender model) {
  /**
   * One for each head and each arm that has a new encoder, if the baseline is a head on encoders.
   */
  static List<Addition> of(List<Contender> contenders, String baseline, Optional<Link> link) {
    List<Addition> additions = new ArrayList<>();
    for (Contender base : contenders) {
      if (base.name().equals(baseline)
          && base.arm().learner() instanceof Concat heads
          && link.isPresent()) {
        Learner learner = new Residual(heads.heads(), link.get(), base.arm().parts().size());
        contenders.stream()
            .filter(other -> other.head().equals(base.head()))
            .filter(other -> !base.arm().parts().containsAll(other.arm().parts()))
            .forEach(other -> additions.add(of(base, other, learner)));
      }
    }
    return List.copyOf(additions);
  }

  private static Addition of(Contender base, Contender other, Learner learner) {
    List<JsonNode> parts = other.arm().parts();
    int[] added =
        IntStream.range(0, parts.size())
            .filter(i -> !base.arm().parts().contains(parts.get(i)))
            .toArray();
    List<TrialConfig> configs = new ArrayList<>();
    for (int i = 0; i < Math.max(base.configs().size(), other.configs().size()); i++) {
      TrialConfig own = base.configs().get(i % base.configs().size());
      List<JsonNode> theirs = other.configs().get(i % other.configs().size()).parts();
      configs.add(
          new TrialConfig(
              learner, joined(own.parts(), theirs, added), own.head(), own.parameters()));
    }
    Arm arm =
        new Arm(
            base.name() + "+" + other.name(), learner, joined(base.arm().parts(), parts, added));
    return new Addition(
        base,
        other.name(),
        new Contender(arm, base.head(), configs, base.deterministic() && other.deterministic()));
  }

  private static List<JsonNode> joined(List<JsonNode> first, List<JsonNode> others, int[] taken) {
    return Stream.concat(first.stream(), Arrays.stream(taken).mapToObj(others::get)).toList();
  }
}

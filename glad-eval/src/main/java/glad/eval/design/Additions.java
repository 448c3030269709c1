package glad.eval.design;

import glad.eval.fit.Arm;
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
 * The contenders that measure what each arm adds to the baseline: the baseline under the first
 * head, corrected by the arm's encoders. They have cells, but no line in the matrix.
 */
public final class Additions {
  private Additions() {}

  /** The name of the contender that adds this arm to this baseline. */
  public static String name(String baseline, String arm) {
    return baseline + "+" + arm;
  }

  /**
   * One for each arm that has an encoder which the baseline lacks; none unless the baseline is one
   * encoder under a head.
   *
   * @param measuring whether they keep their corrections, instead of predicting as a model does
   */
  public static List<Contender> of(Design design, boolean measuring) {
    Optional<Link> link = design.problem().scoring().link();
    List<Contender> firsts = design.firstOfEachArm();
    Contender base =
        firsts.stream()
            .filter(each -> each.name().equals(design.baseline()))
            .findFirst()
            .orElse(null);
    if (link.isEmpty() || base == null || base.head().isEmpty() || base.arm().parts().size() != 1) {
      return List.of();
    }
    Learner learner = new Residual(base.configs().get(0).readout(), link.get(), measuring);
    List<Contender> additions = new ArrayList<>();
    for (Contender other : firsts) {
      List<JsonNode> parts = other.arm().parts();
      int[] added =
          IntStream.range(0, parts.size())
              .filter(i -> !base.arm().parts().contains(parts.get(i)))
              .toArray();
      if (other.head().isEmpty() || added.length == 0) {
        continue;
      }
      List<TrialConfig> configs = new ArrayList<>();
      for (int i = 0; i < Math.max(base.configs().size(), other.configs().size()); i++) {
        TrialConfig own = base.configs().get(i % base.configs().size());
        configs.add(
            new TrialConfig(
                learner,
                joined(own.parts(), other.configs().get(i % other.configs().size()).parts(), added),
                own.head(),
                own.parameters()));
      }
      Arm arm =
          new Arm(
              name(base.name(), other.name()), learner, joined(base.arm().parts(), parts, added));
      additions.add(
          new Contender(arm, base.head(), configs, base.deterministic() && other.deterministic()));
    }
    return List.copyOf(additions);
  }

  private static List<JsonNode> joined(List<JsonNode> first, List<JsonNode> others, int[] taken) {
    return Stream.concat(first.stream(), Arrays.stream(taken).mapToObj(others::get)).toList();
  }
}

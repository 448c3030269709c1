package glad.eval.design;

import static java.util.Objects.requireNonNullElse;

import glad.api.ConfigException;
import glad.eval.keys.DataSource;
import glad.eval.keys.GateKeys;
import glad.eval.problem.Problem;
import glad.eval.result.Increment;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import glad.eval.result.Verdict;
import glad.runtime.config.Keys;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A condition that a run must meet, on each chosen arm and head. */
public record Gate(List<String> arms, List<String> heads, String symbol, Condition condition) {
  static final List<String> FINDINGS =
      Arrays.stream(Verdict.Finding.values())
          .filter(each -> each != Verdict.Finding.SUSPECT)
          .map(Verdict.Finding::label)
          .toList();

  static final List<String> INCREMENTS =
      Arrays.stream(Increment.Finding.values())
          .filter(each -> each != Increment.Finding.SUSPECT)
          .map(Increment.Finding::label)
          .toList();

  /** What a gate requires. */
  public sealed interface Condition {}

  /** A metric's mean lies in a range, ends included; either may be infinite. */
  public record Bounds(String metric, double min, double max) implements Condition {}

  /** The verdict against a reference arm is one of these. */
  public record Finding(String reference, String noSkill, List<String> allowed)
      implements Condition {
    /** The baseline cannot meet itself, so it meets the no-skill arm. */
    public String against(String arm) {
      return arm.equals(reference) ? noSkill : reference;
    }
  }

  /** What an arm adds to the baseline has one of these verdicts. */
  public record Adds(List<String> allowed) implements Condition {}

  /** A metric is no worse than in an earlier run folder, give or take the tolerance. */
  public record NoRegression(Path folder, Metric metric, double tolerance) implements Condition {}

  static Gate of(
      GateKeys gate,
      String path,
      Problem problem,
      List<String> arms,
      List<String> heads,
      String baseline,
      Path folder) {
    Problem.Traits kind = problem.traits();
    List<String> metrics = kind.metrics().stream().map(Metric::name).toList();
    boolean bounded = gate.min() != null || gate.max() != null;
    if (Stream.of(bounded, gate.verdict() != null, gate.adds() != null, gate.noRegression() != null)
                .filter(given -> given)
                .count()
            != 1
        || (gate.against() != null && gate.verdict() == null)
        || (gate.tolerance() != null && gate.noRegression() == null)
        || (gate.metric() == null ? bounded : gate.verdict() != null || gate.adds() != null)) {
      throw new ConfigException(
          path,
          "a gate takes one of: \"metric\" with \"min\" or \"max\"; \"verdict\", and perhaps"
              + " \"against\"; \"adds\"; \"noRegression\", and perhaps \"metric\" and \"tolerance\"");
    }
    String metric =
        Keys.oneOf(requireNonNullElse(gate.metric(), metrics.get(0)), metrics, path + "/metric");
    String noSkill = arms.get(0);
    Condition condition;
    if (gate.verdict() != null) {
      if (kind.kind() == StudyKind.CASES) {
        throw new ConfigException(
            path + "/verdict", "undated cases get scores only; gate a metric instead");
      }
      List<String> references = baseline.isEmpty() ? List.of(noSkill) : List.of(noSkill, baseline);
      String reference = requireNonNullElse(gate.against(), references.get(references.size() - 1));
      condition =
          new Finding(
              Keys.oneOf(reference, references, path + "/against"),
              noSkill,
              chosen(gate.verdict(), FINDINGS, FINDINGS, path + "/verdict"));
    } else if (gate.adds() != null) {
      if (problem.scoring().link().isEmpty()) {
        throw new ConfigException(
            path + "/adds",
            "a study of " + kind.noun() + " has no increments; gate a verdict or a metric");
      }
      if (gate.adds().isEmpty()
          || !gate.head().isEmpty()
          || gate.arm().contains(baseline)
          || gate.arm().contains(noSkill)) {
        throw new ConfigException(
            path + "/adds",
            "needs the verdicts that pass, and takes no head and only arms other than the baseline");
      }
      condition = new Adds(chosen(gate.adds(), INCREMENTS, INCREMENTS, path + "/adds"));
    } else if (gate.noRegression() != null) {
      Path earlier = DataSource.file(folder, gate.noRegression(), path + "/noRegression");
      condition =
          new NoRegression(
              earlier,
              kind.metrics().get(metrics.indexOf(metric)),
              requireNonNullElse(gate.tolerance(), 0.0));
    } else {
      condition =
          new Bounds(
              metric,
              requireNonNullElse(gate.min(), Double.NEGATIVE_INFINITY),
              requireNonNullElse(gate.max(), Double.POSITIVE_INFINITY));
    }
    List<String> others =
        arms.stream()
            .skip(1)
            .filter(arm -> !arm.equals(gate.adds() == null ? gate.against() : baseline))
            .toList();
    List<String> judged = chosen(gate.arm(), arms, others, path + "/arm");
    if (gate.against() != null && judged.contains(gate.against())) {
      throw new ConfigException(
          path + "/against", "an arm has no verdict against itself; leave it out of \"arm\"");
    }
    if (judged.isEmpty()) {
      throw new ConfigException(
          path, "this gate leaves no arm to judge; add an arm, or name one in \"arm\"");
    }
    return new Gate(
        judged,
        chosen(
            gate.head(), heads, gate.adds() == null ? heads : heads.subList(0, 1), path + "/head"),
        requireNonNullElse(gate.symbol(), ""),
        condition);
  }

  private static List<String> chosen(
      List<String> given, List<String> valid, List<String> otherwise, String path) {
    given.forEach(name -> Keys.oneOf(name, valid, path));
    return given.isEmpty() ? otherwise : given;
  }
}

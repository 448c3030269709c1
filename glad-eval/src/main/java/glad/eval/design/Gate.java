package glad.eval.design;

import glad.eval.result.StudyKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A condition that a run must meet, on each chosen arm and head. */
public record Gate(List<String> arms, List<String> heads, String symbol, Condition condition) {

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

  /** A metric is no worse than in an earlier run folder, give or take the tolerance. */
  public record NoRegression(Path folder, String metric, double tolerance) implements Condition {}

  /** The metrics of a kind of study; the first is its headline. */
  public static List<String> metrics(StudyKind kind) {
    return switch (kind) {
      case CLASSIFICATION -> List.of("log_loss", "auc", "brier", "accuracy");
      case CASES -> List.of("accuracy", "log_loss", "auc", "brier");
      case FORECAST ->
          List.of(
              "mse_ratio",
              "mse",
              "mae",
              "mse_standardised",
              "mae_standardised",
              "return_mse",
              "direction_accuracy",
              "coverage");
    };
  }

  static Gate parse(
      Fields gate,
      StudyKind kind,
      List<String> arms,
      List<String> heads,
      String baseline,
      Path folder) {
    gate.keys();
    String noSkill = arms.get(0);
    Condition condition;
    List<String> defaultArms = arms.subList(1, arms.size());
    if (gate.get("verdict").isPresent()) {
      gate.only("verdict", "against", "arm", "head", "symbol");
      if (kind == StudyKind.CASES) {
        throw gate.get("verdict").fault("undated cases get scores only; gate a metric instead");
      }
      List<String> references = baseline.isEmpty() ? List.of(noSkill) : List.of(noSkill, baseline);
      String reference =
          gate.get("against")
              .optional(arm -> arm.oneOf(references))
              .orElse(references.get(references.size() - 1));
      List<String> findings = List.of("benefit", "harm", "inconclusive", "insufficient-data");
      condition = new Finding(reference, noSkill, chosen(gate.get("verdict"), findings, findings));
      if (gate.get("against").isPresent()) {
        defaultArms = defaultArms.stream().filter(arm -> !arm.equals(reference)).toList();
      }
    } else if (gate.get("noRegression").isPresent()) {
      gate.only("noRegression", "metric", "tolerance", "arm", "head", "symbol");
      condition =
          new NoRegression(
              gate.get("noRegression").file(folder),
              gate.get("metric").or("\"" + metrics(kind).get(0) + "\"").oneOf(metrics(kind)),
              gate.get("tolerance").or("0").number(0, Double.MAX_VALUE));
    } else {
      gate.only("metric", "min", "max", "verdict", "noRegression", "arm", "head", "symbol");
      if (!gate.get("min").isPresent() && !gate.get("max").isPresent()) {
        throw gate.fault("a gate needs \"min\", \"max\", \"verdict\" or \"noRegression\"");
      }
      condition =
          new Bounds(
              gate.get("metric").oneOf(metrics(kind)),
              gate.get("min").optional(Fields::number).orElse(Double.NEGATIVE_INFINITY),
              gate.get("max").optional(Fields::number).orElse(Double.POSITIVE_INFINITY));
    }
    List<String> judged = chosen(gate.get("arm"), arms, defaultArms);
    if (judged.contains(gate.get("against").optional(Fields::text).orElse(""))) {
      throw gate.get("against")
          .fault("an arm has no verdict against itself; leave it out of \"arm\"");
    }
    if (judged.isEmpty()) {
      throw gate.fault("this gate leaves no arm to judge; add an arm, or name one in \"arm\"");
    }
    return new Gate(
        judged,
        chosen(gate.get("head"), heads, heads),
        gate.get("symbol").optional(Fields::text).orElse(""),
        condition);
  }

  /** Whether a larger value of the metric is the better one. */
  public static boolean risesWithSkill(String metric) {
    String name = metric.toLowerCase(Locale.ROOT);
    return name.equals("auc") || name.endsWith("accuracy") || name.equals("coverage");
  }

  private static List<String> chosen(Fields json, List<String> valid, List<String> otherwise) {
    List<String> chosen = json.elements().stream().map(name -> name.oneOf(valid)).toList();
    return chosen.isEmpty() ? otherwise : chosen;
  }
}

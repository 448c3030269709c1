package glad.eval.verdict;

import glad.eval.result.GainUnit;
import glad.eval.result.Increment;
import glad.eval.result.StudyKind;
import glad.eval.result.Verdict;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An increment or a verdict, in the unit that people read. */
record Shown(
    String arm,
    String head,
    String symbol,
    String against,
    String verdict,
    @Nullable Double gain,
    @Nullable Double low,
    @Nullable Double high,
    double worthwhile,
    GainUnit unit,
    String note) {
  static Shown of(Increment it, StudyKind kind) {
    return new Shown(
        it.arm(),
        it.head(),
        it.symbol(),
        it.baseline(),
        it.finding().label(),
        it.gain(),
        it.low(),
        it.high(),
        Objects.requireNonNull(it.worthwhile()),
        GainUnit.of(kind, it.baselineLoss()),
        it.note());
  }

  static Shown of(Verdict it, StudyKind kind) {
    return new Shown(
        it.arm(),
        it.head(),
        it.symbol(),
        it.baseline(),
        it.finding().label(),
        it.gain(),
        it.low(),
        it.high(),
        Objects.requireNonNull(it.worthwhile()),
        GainUnit.of(kind, it.baselineLoss()),
        it.note());
  }

  boolean is(Increment.Finding finding) {
    return verdict.equals(finding.label());
  }

  /** What gains of different panels are compared by. */
  double share() {
    return gain == null ? Double.NEGATIVE_INFINITY : unit.loss() > 0 ? gain / unit.loss() : gain;
  }

  String interval() {
    return low == null ? "" : unit.signed(low) + " to " + unit.signed(high);
  }
}

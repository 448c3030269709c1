package glad.eval.judge;

import glad.eval.result.Increment;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts what the arms add into words: one answer for the study, and a sentence for each arm. */
public final class Headline {
  private static final int MOST_NAMED = 4;

  /** A sure gain that is surely below this share of the baseline's skill is no plain "yes". */
  private static final double SLIGHT_SHARE = 0.01;

  private Headline() {}

  /** The answer to the study's question, or empty text if it has no increments. */
  public static String of(List<Increment> increments, String loss) {
    if (increments.isEmpty()) {
      return "";
    }
    String baseline = increments.get(0).baseline();
    List<Increment> gaining =
        with(increments, Increment.Finding.BENEFIT).stream()
            .filter(each -> number(each.gain()) > 0)
            .sorted(Comparator.comparingDouble(each -> -share(each)))
            .toList();
    if (!gaining.isEmpty()) {
      Increment best = gaining.get(0);
      List<String> arms = gaining.stream().map(Increment::arm).distinct().toList();
      boolean slight =
          gaining.stream()
              .allMatch(
                  each -> each.high() != null && each.high() < SLIGHT_SHARE * number(each.skill()));
      return "%s: %s %s to %s%s. %s improves its %s by %s%s."
          .formatted(
              slight ? "Barely" : "Yes",
              names(arms),
              arms.size() == 1 ? "adds" : "add",
              baseline,
              panels(gaining, increments),
              arms.size() == 1 ? "That" : "The best, " + best.arm() + ",",
              loss,
              percent(share(best)),
              on(best));
    }
    List<String> informed =
        with(increments, Increment.Finding.BENEFIT).stream()
            .map(Increment::arm)
            .distinct()
            .toList();
    if (!informed.isEmpty()) {
      return "Not in practice: %s found something that %s lacks, but no model gained from it."
          .formatted(names(informed), baseline);
    }
    if (with(increments, Increment.Finding.NEGLIGIBLE).size() == increments.size()) {
      return "No: no arm adds as much as %s of what %s already knows."
          .formatted(bound(increments), baseline);
    }
    if (increments.stream().allMatch(each -> each.high() == null)) {
      return "No answer: " + increments.get(0).note() + ".";
    }
    int negligible = with(increments, Increment.Finding.NEGLIGIBLE).size();
    return "No evidence that any arm adds to %s%s."
        .formatted(
            baseline,
            negligible == 0
                ? ""
                : "; in %d of %d tests, the gain is shown to be negligible"
                    .formatted(negligible, increments.size()));
  }

  /** One arm's increments, one for each panel, as a clause. */
  static String clause(List<Increment> own, String loss) {
    List<Increment> gaining = with(own, Increment.Finding.BENEFIT);
    String baseline = own.get(0).baseline();
    if (!gaining.isEmpty()) {
      Increment best =
          gaining.stream().max(Comparator.comparingDouble(Headline::share)).orElseThrow();
      return number(best.gain()) > 0
          ? "adds %s%s%s: %s's %s improves by %s%s"
              .formatted(
                  gaining.size() > 1 ? "up to " : "",
                  percent(share(best)),
                  panels(gaining, own),
                  baseline,
                  loss,
                  Sentences.number(number(best.gain())),
                  on(best))
          : "knows something that %s does not%s, but the model that uses it gained nothing"
              .formatted(baseline, panels(gaining, own));
    }
    if (with(own, Increment.Finding.NEGLIGIBLE).size() == own.size()) {
      return "adds less than %s of what %s already knows".formatted(bound(own), baseline);
    }
    List<Increment> tested = own.stream().filter(each -> each.high() != null).toList();
    if (tested.isEmpty()) {
      return (own.get(0).gain() == null ? "no verdict, because " : "too little data to tell: ")
          + own.get(0).note();
    }
    double high = tested.stream().mapToDouble(each -> number(each.high())).max().orElseThrow();
    double found =
        tested.stream().mapToDouble(each -> number(each.detectable())).max().orElseThrow();
    return found == 0
        ? "adds nothing to " + baseline
        : "shows no evidence of adding to %s: at most %s %s, where a gain of %s would be found four times in five"
            .formatted(baseline, Sentences.number(high), loss, Sentences.number(found));
  }

  private static List<Increment> with(List<Increment> all, Increment.Finding finding) {
    return all.stream().filter(each -> each.finding() == finding).toList();
  }

  /** The largest bound as a share of the baseline's skill, rounded up. */
  private static String bound(List<Increment> negligible) {
    double share =
        negligible.stream()
            .mapToDouble(each -> number(each.high()) / number(each.skill()))
            .max()
            .orElseThrow();
    return Math.max(1, (int) Math.ceil(100 * share)) + "%";
  }

  private static double share(Increment increment) {
    return number(increment.gain()) / Math.abs(number(increment.baselineLoss()));
  }

  private static String percent(double share) {
    return Double.isFinite(share)
        ? new BigDecimal(100 * share).round(new MathContext(2)).toPlainString() + "%"
        : "all of it";
  }

  private static String on(Increment increment) {
    return increment.symbol().isEmpty() ? "" : " on " + increment.symbol();
  }

  private static String panels(List<Increment> some, List<Increment> all) {
    long whole = all.stream().map(Increment::symbol).distinct().count();
    return whole == 1
        ? ""
        : " on %d of %d symbols"
            .formatted(some.stream().map(Increment::symbol).distinct().count(), whole);
  }

  private static String names(List<String> arms) {
    if (arms.size() > MOST_NAMED) {
      return arms.size() + " arms";
    }
    int last = arms.size() - 1;
    return last == 0
        ? arms.get(0)
        : String.join(", ", arms.subList(0, last)) + " and " + arms.get(last);
  }

  private static double number(@Nullable Double value) {
    return Objects.requireNonNullElse(value, 0.0);
  }
}

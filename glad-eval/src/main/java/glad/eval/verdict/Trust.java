package glad.eval.verdict;

import glad.eval.design.Design;
import glad.eval.fit.Contender;
import glad.eval.leaks.Suspects;
import glad.eval.result.Increment;
import glad.eval.result.Verdict;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which arms cannot be believed, and which the study vouches for. A leak spoils an arm under every
 * head and on every symbol, so all its findings become {@code suspect}.
 *
 * @param doubts by suspect arm, why and what to check
 */
public record Trust(Map<String, String> doubts, Set<String> trusted) {
  static final String VOUCHED =
      "the study trusts its outside inputs, so they are not screened for leaks";

  static Trust of(
      Design design, Suspects suspects, List<Increment> increments, List<Verdict> verdicts) {
    Set<String> gaining = new HashSet<>();
    increments.stream()
        .filter(each -> each.finding() == Increment.Finding.BENEFIT)
        .forEach(each -> gaining.add(each.arm()));
    verdicts.stream()
        .filter(each -> each.finding() == Verdict.Finding.BENEFIT)
        .forEach(each -> gaining.add(each.arm()));
    Map<String, String> doubts = new LinkedHashMap<>();
    Set<String> trusted = new HashSet<>();
    for (Contender contender : design.firstOfEachArm()) {
      String arm = contender.name();
      suspects.doubt(arm, gaining.contains(arm)).ifPresent(doubt -> doubts.put(arm, doubt));
      if (suspects.isTrusted(arm)) {
        trusted.add(arm);
      }
    }
    return new Trust(doubts, trusted);
  }

  public boolean isSuspect(String arm) {
    return doubts.containsKey(arm);
  }

  Increment applied(Increment it) {
    return it.gain() == null
        ? it
        : it.with(
            isSuspect(it.arm()) ? Increment.Finding.SUSPECT : it.finding(),
            note(it.arm(), it.note()));
  }

  Verdict applied(Verdict it) {
    return it.gain() == null
        ? it
        : it.with(
            isSuspect(it.arm()) ? Verdict.Finding.SUSPECT : it.finding(),
            note(it.arm(), it.note()));
  }

  private String note(String arm, String own) {
    return doubts.getOrDefault(arm, own.isEmpty() && trusted.contains(arm) ? VOUCHED : own);
  }
}

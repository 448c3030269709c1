package glad.eval;

import java.util.List;

/**
 * What an audit found.
 *
 * @param warnings what looks too good but is not proof of a leak
 */
public record AuditReport(List<Check> checks, List<String> warnings) {

  public boolean passed() {
    return checks.stream().allMatch(Check::passed);
  }

  /**
   * One check of one arm and head.
   *
   * @param check {@code rewrite-future, truncate-future, flip-labels, batch, fit, outside-input} or
   *     {@code plausible-skill}
   * @param cut the last time left as it was; empty where the check has no cut
   * @param component what failed, such as {@code encoder "raw"}; empty if the check passed
   */
  public record Check(
      String check,
      String symbol,
      int fold,
      String cut,
      String arm,
      String head,
      String component,
      String detail) {
    public boolean passed() {
      return component.isEmpty();
    }
  }
}

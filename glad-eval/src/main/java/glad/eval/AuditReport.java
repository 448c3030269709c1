package glad.eval;

import java.util.List;

/**
 * What an audit found.
 *
 * @param warnings what looks too good but is not proof of a leak
 * @param unchecked the outside inputs that were not caught, which an audit cannot recompute and so
 *     cannot clear
 */
public record AuditReport(List<Check> checks, List<String> warnings, List<String> unchecked) {

  public AuditReport(List<Check> checks, List<String> warnings) {
    this(checks, warnings, List.of());
  }

  public boolean passed() {
    return checks.stream().allMatch(Check::passed);
  }

  /**
   * One check of one arm and head.
   *
   * @param check {@code rewrite-future, truncate-future, purge, flip-labels, batch, fit,
   *     outcomes-seen} or {@code outside-input}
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

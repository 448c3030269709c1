package glad.runtime.check;

import glad.api.Kind;

/**
 * How one provider did in one check.
 *
 * @param check the promise, such as {@code market/batch-independent}
 * @param detail why it failed or was skipped; empty if it passed
 */
public record Result(Kind kind, String name, String check, Status status, String detail) {
  /** A check is skipped if the provider makes no such promise, or an earlier one failed. */
  public enum Status {
    PASSED,
    FAILED,
    SKIPPED
  }

  public boolean failed() {
    return status == Status.FAILED;
  }

  /** One line for a terminal. */
  @Override
  public String toString() {
    String mark =
        switch (status) {
          case PASSED -> "ok  ";
          case FAILED -> "FAIL";
          case SKIPPED -> "skip";
        };
    String line = String.join("  ", mark, kind.label() + " " + name, check);
    return detail.isEmpty() ? line : line + ": " + detail;
  }
}

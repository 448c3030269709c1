package glad.runtime.check;

import glad.api.InputException;
import glad.runtime.check.Result.Status;
import glad.runtime.plugin.Offer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One named promise of one provider, not yet tested. Run a provider's checks on one thread. */
public final class Check {
  private final Subject subject;
  private final String name;
  private final Runnable body;

  Check(Subject subject, String name, Runnable body) {
    this.subject = subject;
    this.name = name;
    this.body = body;
  }

  public String name() {
    return name;
  }

  /** Whatever the provider throws becomes a failed result. */
  public Result run() {
    try {
      body.run();
      return result(Status.PASSED, "");
    } catch (Skipped e) {
      return result(Status.SKIPPED, e.getMessage());
    } catch (Broken | InputException e) {
      return result(Status.FAILED, e.getMessage());
    } catch (Throwable e) {
      return result(Status.FAILED, describe(e));
    }
  }

  private Result result(Status status, @Nullable String detail) {
    return new Result(subject.kind(), subject.name(), name, status, String.valueOf(detail));
  }

  /** The failure, and the nearest place in the provider's own code. */
  private static String describe(Throwable failure) {
    return "threw "
        + failure.getClass().getSimpleName()
        + ": "
        + Offer.reason(failure)
        + Arrays.stream(failure.getStackTrace())
            .filter(at -> !at.getClassName().matches("(java|jdk|glad\\.(api|tensor))\\..*"))
            .findFirst()
            .map(at -> " (at " + at.getFileName() + ":" + at.getLineNumber() + ")")
            .orElse("");
  }

  /** Ends a check whose promise was not kept. */
  static final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Broken(String evidence) {
      super(evidence);
    }
  }

  /** Ends a check that does not apply. */
  static final class Skipped extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Skipped(@Nullable String reason) {
      super(reason);
    }
  }
}

package glad.eval.model;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a study becomes a model.
 *
 * @param head null for the study's first
 * @param until learn only from outcomes known before this time, as a fold that starts then does;
 *     null for all usable history
 * @param seed null for the study's first
 * @param symbol the one to fit, where the study has a model per symbol
 */
public record FitRequest(
    String arm,
    @Nullable String head,
    @Nullable LocalDateTime until,
    @Nullable Long seed,
    @Nullable String symbol) {

  public static FitRequest of(String arm) {
    return new FitRequest(arm, null, null, null, null);
  }

  public FitRequest withHead(String name) {
    return new FitRequest(arm, name, until, seed, symbol);
  }

  public FitRequest withUntil(LocalDateTime time) {
    return new FitRequest(arm, head, time, seed, symbol);
  }

  public FitRequest withSeed(long number) {
    return new FitRequest(arm, head, until, number, symbol);
  }

  public FitRequest withSymbol(String name) {
    return new FitRequest(arm, head, until, seed, name);
  }
}

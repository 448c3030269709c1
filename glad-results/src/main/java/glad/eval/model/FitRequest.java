package glad.eval.model;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a study becomes a model.
 *
 * @param head null for the one under which the study's baseline scores best
 * @param until learn only from outcomes known before this time, as a fold that starts then does;
 *     null for all usable history
 * @param seed null for the study's first
 * @param symbol the one to fit, where the study has a model per symbol
 * @param keepPrices whether the model holds its training prices, to take neighbours from
 */
public record FitRequest(
    String arm,
    @Nullable String head,
    @Nullable LocalDateTime until,
    @Nullable Long seed,
    @Nullable String symbol,
    boolean keepPrices) {

  public static FitRequest of(String arm) {
    return new FitRequest(arm, null, null, null, null, false);
  }

  public FitRequest withHead(String name) {
    return new FitRequest(arm, name, until, seed, symbol, keepPrices);
  }

  public FitRequest withUntil(LocalDateTime time) {
    return new FitRequest(arm, head, time, seed, symbol, keepPrices);
  }

  public FitRequest withSeed(long number) {
    return new FitRequest(arm, head, until, number, symbol, keepPrices);
  }

  public FitRequest withSymbol(String name) {
    return new FitRequest(arm, head, until, seed, name, keepPrices);
  }

  public FitRequest withPrices() {
    return new FitRequest(arm, head, until, seed, symbol, true);
  }
}

package glad.eval.design;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.series.TimeScale;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Contender;
import glad.eval.fit.Parts;
import glad.eval.panel.Fold;
import glad.eval.panel.Timeline;
import glad.runtime.Catalog;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * An arm whose encoder learned from outcomes before it came to the study. Even other symbols'
 * outcomes tell what the market did, so no date up to then can test it.
 *
 * @param until the last date whose outcomes it has seen
 */
public record TrainingCutoff(Contender contender, LocalDate until) {

  /** The contenders that have any, the latest date first. */
  public static List<TrainingCutoff> of(List<Contender> contenders, Catalog catalog) {
    return contenders.stream()
        .flatMap(
            contender ->
                contender.parts().stream()
                    .flatMap(
                        part ->
                            catalog.encoders(contender.arm().learner().partKind(), part).stream())
                    .flatMap(
                        encoder ->
                            seenUntil(encoder, "/arms/" + contender.name(), catalog).stream())
                    .max(Comparator.naturalOrder())
                    .map(until -> new TrainingCutoff(contender, until))
                    .stream())
        .sorted(Comparator.comparing(TrainingCutoff::until).reversed())
        .toList();
  }

  /**
   * One that cannot be built fails its cells. One that cannot answer would not, so it is refused.
   */
  private static Optional<LocalDate> seenUntil(JsonNode config, String path, Catalog catalog) {
    return Parts.ask(
            () -> catalog.build(Encoder.class, config, path),
            path,
            encoder -> {
              try {
                return ComponentFailure.guard(Kind.ENCODER, config, encoder::outcomesSeenUntil);
              } catch (ComponentFailure crash) {
                throw new ConfigException(
                    "",
                    "cannot say which outcomes it has seen, so no date is safe to test: "
                        + crash.getMessage());
              }
            })
        .flatMap(until -> until);
  }

  /** Refuses folds that would test this arm on a date that it has seen. */
  public void refuse(List<Fold> folds) {
    folds.forEach(fold -> objection(fold).ifPresent(this::refuse));
  }

  /** Why this fold cannot test the arm, and what would do. */
  public Optional<String> objection(Fold fold) {
    if (Arrays.stream(fold.panel().dates(fold.testStart()))
        .noneMatch(time -> time < firstUnseen())) {
      return Optional.empty();
    }
    Timeline panel = fold.timeline();
    boolean later = Arrays.stream(panel.calendar()).anyMatch(time -> time >= firstUnseen());
    return Optional.of(
        "it has seen outcomes up to %s, and the study would test it from %s. %s"
            .formatted(
                until,
                panel.time(fold.testStart()),
                (later
                        ? "The first date that would do is %1$s: write \"split\": {\"start\": \"%1$s\"}"
                        : "The first date that would do is %s, and these prices end before it")
                    .formatted(until.plusDays(1))));
  }

  /** Refuses a model that would claim to know nothing from this time on. */
  public void refuseModelUntil(long time) {
    if (time < firstUnseen() - TimeScale.DAY + 1) {
      refuse(
          "it has seen outcomes up to %s, so a model that holds it must be fitted on prices up to then at least"
              .formatted(until));
    }
  }

  private long firstUnseen() {
    return TimeScale.toTime(until.plusDays(1).atStartOfDay());
  }

  private void refuse(String reason) {
    throw new ConfigException("/arms/" + contender.name(), reason);
  }
}

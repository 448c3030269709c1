package glad.eval.panel;

import glad.api.series.Outcomes;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps out of a fold's training the rows whose outcomes reach the period that judges them. */
record Purge(Timeline panel) {

  Fold fold(int number, Span span, double validationShare, int mostRows) {
    int[] available = rowsKnownBefore(span.trainFrom(), span.testFrom());
    int[] training = Fold.thin(available, mostRows);
    Outcomes.Split tuning =
        training.length == 0
            ? new Outcomes.Split(training, training)
            : panel
                .dated(Outcomes.ofClasses(new int[training.length], 1), training)
                .holdOut(validationShare);
    Optional<int[]> validation =
        training.length == available.length
            ? Optional.empty()
            : panel.ownValidationRows(
                () -> rowsKnownBefore(validationStart(training, tuning), span.testFrom()),
                mostRows);
    return new Fold(
        panel,
        number,
        span,
        training,
        available.length,
        tuning,
        validation,
        panel.rowsBefore(span.testFrom()),
        panel.rowsBefore(span.testTo()));
  }

  int[] unthinnedFitRows(Fold fold) {
    return rowsKnownBefore(
        fold.span().trainFrom(), validationStart(fold.training(), fold.tuning()));
  }

  private long validationStart(int[] training, Outcomes.Split tuning) {
    return panel.decidedAt(training[tuning.held()[0]]);
  }

  /** The rows decided at or after {@code from} whose outcomes are known before {@code time}. */
  private int[] rowsKnownBefore(long from, long time) {
    return IntStream.range(panel.rowsBefore(from), panel.rowsBefore(time))
        .filter(row -> panel.knownAt(row) < time)
        .toArray();
  }
}

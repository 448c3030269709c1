package glad.eval.result;

/** A label for the kind of study. A later release may add more. */
public enum StudyKind {
  /** Classifies market windows; its loss is the log loss. */
  CLASSIFICATION,
  /** Forecasts prices; its loss is the squared error of the return. */
  FORECAST,
  /** Classifies undated, labelled cases; each set plays the part of a symbol. */
  CASES,
  /** Predicts one number for each market window; its loss is the squared error. */
  NUMERIC,
  /** Ranks the symbols of each date; its loss is minus the RankIC. */
  RANKING,
  /** Forecasts columns of any numbers; its loss is the standardised squared error of the path. */
  SERIES
}
